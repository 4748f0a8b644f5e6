#include "language/critics/positive_critics.h"

#include "language/critics/overlap.h"
#include "language/grammar/editing.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

#include <algorithm>

namespace paralens {
namespace {

std::string formObjection(Variant& candidate, const Analysis& anchor, const CriticThresholds& thresholds) {
    if (candidate.step != Step::Structure) {
        return {};
    }
    if (candidate.rougeL > thresholds.maxRougeL) {
        return "O2: too close to the original (ROUGE-L " + fixed(*candidate.rougeL, 2) + ")";
    }
    const Tree tree = analyse(candidate.text).tree;
    candidate.treeDistance =
        static_cast<double>(treeEditDistance(anchor.tree, tree)) / std::max(anchor.tree.size(), tree.size());
    return candidate.treeDistance < thresholds.minTreeDistance
               ? "O2: the same structure (tree distance " + fixed(*candidate.treeDistance, 2) + ")"
               : std::string();
}

/// A structure step moves content words. It may neither bring new ones nor lose any.
std::string contentObjection(const std::string& text, const std::string& parent) {
    const auto stemOf = [](const std::string& word) {
        const std::string verb = wordnet::lemmaOf(word, Tag::Verb);
        return verb.empty() ? wordnet::lemmaOf(word, Tag::Noun) : verb;
    };
    std::vector<std::string> unused = lowerWords(parent);
    std::map<std::string, std::string> parentStems;
    for (const std::string& word : unused) {
        parentStems[word] = stemOf(word);
    }
    for (const std::string& word : lowerWords(text)) {
        const std::string stem = stemOf(word);
        const auto source = std::ranges::find_if(unused, [&](const std::string& other) {
            return other == word || (!stem.empty() && parentStems.at(other) == stem);
        });
        // "A man in a hat" can hardly be restructured without these.
        const bool isLinkingVerb = stem == "wear" || stem == "have";
        if (source != unused.end()) {
            unused.erase(source);
        } else if (const auto tag = closedClassOf(word); (!tag && !isLinkingVerb) || tag == Tag::Pronoun) {
            return "adds or repeats " + inQuotes(word);
        }
    }
    const auto lost = std::ranges::find_if_not(
        unused, [](const std::string& word) { return closedClassOf(word).has_value(); });
    return lost != unused.end() ? "loses " + inQuotes(*lost) : std::string();
}

/// A word step is held against the anchor. A structure step, which is always less likely, against the best of
/// them.
void rejectClumsy(std::span<Variant> candidates, const Analysis& anchor, TextGenerator& generator,
                  double maxLoss) {
    std::vector<Variant*> kept;
    std::vector<std::string> sentences;
    for (Variant& candidate : candidates) {
        if (candidate.kept()) {
            kept.push_back(&candidate);
            sentences.push_back(asSentence(candidate.text));
        }
    }
    if (kept.empty()) {
        return;
    }
    const bool byAnchor = kept.front()->step == Step::Word;
    if (byAnchor) {
        sentences.push_back(asSentence(anchor.text));
    }
    const std::vector<double> fluency = generator.fluency(sentences);
    const double standard = byAnchor ? fluency.back() : std::ranges::max(fluency);
    for (std::size_t index = 0; index < kept.size(); ++index) {
        if (standard - fluency[index] > maxLoss) {
            kept[index]->rejection =
                "reads badly (" + fixed(standard - fluency[index], 1) + " nats less likely)";
        }
    }
}

} // namespace

void judgeCandidates(std::vector<Variant>& variants, std::size_t first, const Analysis& anchor,
                     const LanguageNetworks& networks, const CriticThresholds& thresholds) {
    const std::span candidates = std::span(variants).subspan(first);
    std::vector<Variant*> judged;
    std::vector<SentencePair> pairs;
    for (Variant& candidate : candidates) {
        candidate.rougeL = rougeL(anchor.text, candidate.text);
        if (candidate.step == Step::Structure) {
            candidate.rejection = contentObjection(candidate.text, variants[candidate.parent].text);
        }
        if (!candidate.kept()) {
            continue;
        }
        judged.push_back(&candidate);
        pairs.push_back({asSentence(anchor.text), asSentence(candidate.text)});
        pairs.push_back({asSentence(candidate.text), asSentence(anchor.text)});
    }
    const std::vector<Entailment> verdicts = networks.judge.judge(pairs);
    for (std::size_t index = 0; index < judged.size(); ++index) {
        Variant& candidate = *judged[index];
        candidate.entailment = std::min(verdicts[2 * index].entails, verdicts[2 * index + 1].entails);
        candidate.rejection =
            candidate.entailment < thresholds.minEntailment
                ? "O1: the meaning changed (entailment " + fixed(*candidate.entailment, 2) + ")"
                : formObjection(candidate, anchor, thresholds);
    }
    rejectClumsy(candidates, anchor, networks.generator, thresholds.maxFluencyLoss);
}

void judgeDiversity(std::vector<Variant>& variants, const CriticThresholds& thresholds) {
    std::vector<Variant*> kept;
    std::vector<double> entailments;
    for (Variant& variant : variants) {
        if (variant.kind == VariantKind::Positive && variant.kept()) {
            kept.push_back(&variant);
            entailments.push_back(variant.entailment.value_or(0));
        }
    }
    const std::vector<std::size_t> best = bestOfEachGroup(entailments, [&](std::size_t a, std::size_t b) {
        return rougeL(kept[a]->text, kept[b]->text) > thresholds.maxRougeL;
    });
    for (std::size_t index = 0; index < kept.size(); ++index) {
        if (best[index] != index) {
            kept[index]->rejection = "O3: nearly repeats " + inQuotes(kept[best[index]]->text);
        }
    }
}

} // namespace paralens
