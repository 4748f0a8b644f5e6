#include "language/generators/negatives.h"

#include "language/generators/positives.h"
#include "language/grammar/editing.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

#include <algorithm>

namespace paralens {
namespace {

constexpr std::size_t kOptionsForAWord = 5;
constexpr std::size_t kJudgedForAWord = 3;
/// In nats. An antonym is the sharpest contrast, so it wins unless it reads much worse.
constexpr double kAntonymBonus = 4;

struct Change {
    std::size_t wordIndex = 0;
    std::string lemma;
    std::string text;
    double merit = 0;
    Entailment verdict;
};

std::vector<Change> changesOf(const Analysis& source, std::size_t index) {
    static const WordList contrasts("contrasts.txt");
    const AnalysedWord& word = source.words[index];
    const bool anyone = word.lemma == "someone" || word.lemma == "somebody";
    std::vector<std::string> lemmas = wordnet::antonymsOf(word.lemma, word.tag);
    const std::size_t antonyms = lemmas.size();
    const auto listed =
        contrasts.linesWith(anyone ? "noun" : labelOf(word.tag), anyone ? "person" : word.lemma);
    // A line that begins with the word was written for it. Elsewhere it is only one of the alternatives.
    const bool hasOwnLine =
        !listed.empty() && (word.tag != Tag::Noun || anyone || listed.front().front() == word.lemma);
    const std::vector<std::string> others =
        hasOwnLine ? listed.front() : wordnet::siblingsOf(word.lemma, word.tag);
    lemmas.insert(lemmas.end(), others.begin(), others.end());

    std::vector<Change> changes;
    for (std::size_t position = 0; position < lemmas.size() && changes.size() < kOptionsForAWord;
         ++position) {
        const std::string& lemma = lemmas[position];
        if (std::ranges::find(source.words, lemma, &AnalysedWord::lemma) == source.words.end() &&
            std::ranges::find(changes, lemma, &Change::lemma) == changes.end() &&
            !(anyone && lemma == "person")) {
            changes.push_back({index, lemma, withWordReplaced(source.text, index, word.tag, lemma),
                               position < antonyms ? kAntonymBonus : 0});
        }
    }
    return changes;
}

/// For each component, its likeliest changes with the critic's verdict on each.
std::vector<std::vector<Change>> judgedChanges(const Analysis& source, const LanguageNetworks& networks) {
    std::vector<std::vector<Change>> groups;
    std::vector<std::string> sentences;
    for (const Component component : kComponents) {
        const auto word = std::ranges::find(source.words, component, &AnalysedWord::component);
        if (word != source.words.end()) {
            for (const Change& change : groups.emplace_back(changesOf(source, word - source.words.begin()))) {
                sentences.push_back(asSentence(change.text));
            }
        }
    }
    const std::vector<double> fluency = networks.generator.fluency(sentences);
    std::vector<SentencePair> pairs;
    for (std::size_t next = 0; std::vector<Change> & group : groups) {
        for (Change& change : group) {
            change.merit += fluency[next++];
        }
        std::ranges::stable_sort(group, std::greater(), &Change::merit);
        group.resize(std::min(group.size(), kJudgedForAWord));
        for (const Change& change : group) {
            pairs.push_back({asSentence(source.text), asSentence(change.text)});
        }
    }
    const std::vector<Entailment> verdicts = networks.judge.judge(pairs);
    for (std::size_t next = 0; std::vector<Change> & group : groups) {
        for (Change& change : group) {
            change.verdict = verdicts[next++];
        }
        std::ranges::stable_partition(group,
                                      [](const Change& change) { return change.verdict.contradicts >= 0.5; });
    }
    return groups;
}

/// Where the anchor's word stands in a positive: in any inflection, or as the synonym that took its place.
std::optional<std::size_t> counterpartIn(const VariantSet& set, int positive, const Analysis& anchor,
                                         std::size_t index) {
    const AnalysedWord& word = anchor.words[index];
    const auto lemmaIn = [&](const std::string& text) {
        return isContent(word.tag) ? wordnet::lemmaOf(text, word.tag) : text;
    };
    const Variant& variant = set.variants[positive];
    const std::vector<std::string> afterWordStep =
        lowerWords(variant.step == Step::Word ? variant.text : set.variants[variant.parent].text);
    const WordDiff diff = diffWords(lowerWords(anchor.text), afterWordStep);
    std::string wanted = word.lemma;
    if (diff.removed[index]) {
        if (afterWordStep.size() != anchor.words.size()) {
            return std::nullopt;
        }
        wanted = lemmaIn(afterWordStep[index]);
    }
    const std::vector<std::string> words = lowerWords(variant.text);
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < words.size(); ++place) {
        if (!wanted.empty() && lemmaIn(words[place]) == wanted) {
            places.push_back(place);
        }
    }
    // In "a red car passes a white car", the word before tells the two apart.
    if (places.size() > 1 || std::ranges::count(anchor.words, wanted, &AnalysedWord::lemma) > 1) {
        std::erase_if(places, [&](std::size_t place) {
            return place == 0 || index == 0 ? place != index
                                            : words[place - 1] != anchor.words[index - 1].text;
        });
    }
    return places.size() == 1 ? std::optional(places.front()) : std::nullopt;
}

} // namespace

void addNegatives(VariantSet& set, const Analysis& source, const LanguageNetworks& networks,
                  double maxEntailment) {
    std::vector<Change> accepted;
    const auto isNew = [&](const std::string& text) {
        return std::ranges::none_of(set.variants, [&](const Variant& other) {
            return other.kept() && wordingKey(other.text) == wordingKey(text);
        });
    };
    const auto add = [&](const Change& change, const std::string& text, int parent) -> Variant& {
        return set.variants.emplace_back(Variant{text, VariantKind::Negative,
                                                 std::max(Step::Word, set.variants[parent].step),
                                                 source.words[change.wordIndex].component, kWordNetGenerator,
                                                 parent, std::nullopt, change.verdict.entails});
    };
    for (const std::vector<Change>& group : judgedChanges(source, networks)) {
        for (const Change& change : group) {
            if (!isNew(change.text)) {
                continue;
            }
            Variant& negative = add(change, change.text, 0);
            if (change.verdict.entails < maxEntailment) {
                accepted.push_back(change);
                break;
            }
            negative.rejection = "the original entails it (" + fixed(change.verdict.entails, 2) + ")";
        }
    }
    for (const int positive : set.positives()) {
        if (positive == 0 || set.negativesAreAnswers) {
            continue;
        }
        for (const Change& change : accepted) {
            const AnalysedWord& word = source.words[change.wordIndex];
            const auto index = counterpartIn(set, positive, source, change.wordIndex);
            if (!index || word.component == set.variants[positive].component) {
                continue;
            }
            if (const std::string text =
                    withWordReplaced(set.variants[positive].text, *index, word.tag, change.lemma);
                isNew(text)) {
                add(change, text, positive);
            }
        }
    }
}

} // namespace paralens
