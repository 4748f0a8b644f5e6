#include "language/attributes/attributes.h"

#include "domain/random.h"
#include "language/attributes/clustering.h"
#include "language/critics/overlap.h"
#include "language/generators/positives.h"
#include "language/generators/prompt.h"
#include "language/grammar/editing.h"
#include "language/grammar/wordnet.h"

#include <algorithm>
#include <set>

namespace paralens {
namespace {

constexpr std::size_t kPoolSize = 15;
constexpr std::size_t kClusters = 3;
constexpr std::size_t kOwners = 3;
/// Attributes further apart than this are not worth asking the critic about.
constexpr double kMayEntailCosine = 0.6;

std::vector<const AnalysedWord*> ownersIn(const Analysis& text) {
    std::vector<const AnalysedWord*> owners;
    for (const AnalysedWord& word : text.words) {
        if (word.tag == Tag::Noun && word.component != Component::None) {
            owners.push_back(&word);
        }
    }
    for (const Tag tag : {Tag::Noun, Tag::Verb}) {
        for (const AnalysedWord& word : text.words) {
            const bool isNew = std::ranges::find(owners, word.lemma, &AnalysedWord::lemma) == owners.end();
            if (word.tag == tag && isNew && owners.size() < kOwners && wordnet::isFilmable(word.lemma, tag)) {
                owners.push_back(&word);
            }
        }
    }
    return owners;
}

std::string thingOf(const AnalysedWord& owner) {
    return owner.tag == Tag::Verb ? inflected(owner.lemma, Tag::Verb, Inflection::Ing) : owner.lemma;
}

std::vector<Attribute> candidatesFor(const AnalysedWord& owner, const std::vector<Completion>& lists) {
    std::vector<Attribute> candidates;
    const std::vector<std::string> parts =
        owner.tag == Tag::Noun ? wordnet::partsOf(owner.lemma) : std::vector<std::string>();
    for (const std::string& part : std::span(parts).first(std::min<std::size_t>(parts.size(), 3))) {
        candidates.push_back({withArticle(part), owner.text, kWordNetGenerator});
    }
    for (const Completion& list : lists) {
        // The last item of a list that was cut off may be half a word.
        std::istringstream items(list.finished ? list.line : list.line.substr(0, list.line.rfind(',') + 1));
        for (std::string item; std::getline(items, item, ',');) {
            if (const std::size_t words = splitWords(item).size(); words > 0 && words <= 4) {
                candidates.push_back({wordingKey(item), owner.text, kLanguageModelGenerator});
            }
        }
    }
    return candidates;
}

std::string headLemmaOf(const Attribute& attribute) {
    return wordnet::lemmaOf(lowerWords(attribute.text).back(), Tag::Noun);
}

/// Takes from each owner in turn, passing over what the text already says.
std::vector<Attribute> attributePool(const Analysis& text, TextGenerator& generator, std::uint64_t seed) {
    static const PromptTemplate prompt("attributes.txt");
    const std::vector<const AnalysedWord*> owners = ownersIn(text);
    CompletionRequest request{prompt.sharedPrefix(), {}, 12, 0.6, 3};
    for (const AnalysedWord* owner : owners) {
        request.prompts.push_back({prompt.filled(thingOf(*owner)), 3, stableHash(thingOf(*owner), seed)});
    }
    const std::vector<std::vector<Completion>> lists = generator.complete(request);
    std::vector<std::vector<Attribute>> candidates;
    candidates.reserve(owners.size());
    for (std::size_t index = 0; index < owners.size(); ++index) {
        candidates.push_back(candidatesFor(*owners[index], lists[index]));
    }

    std::vector<Attribute> pool;
    for (std::size_t turn = 0; turn < 2 * kPoolSize; ++turn) {
        for (const std::vector<Attribute>& ofOwner : candidates) {
            if (turn < ofOwner.size() && pool.size() < kPoolSize &&
                std::ranges::find(pool, ofOwner[turn].text, &Attribute::text) == pool.end() &&
                std::ranges::find(text.words, headLemmaOf(ofOwner[turn]), &AnalysedWord::lemma) ==
                    text.words.end()) {
                pool.push_back(ofOwner[turn]);
            }
        }
    }
    return pool;
}

void rejectUntrue(std::vector<Attribute>& pool, const Analysis& text, EntailmentJudge& judge,
                  double maxContradiction) {
    std::vector<SentencePair> pairs;
    for (const Attribute& attribute : pool) {
        const AnalysedWord& owner = *std::ranges::find(text.words, attribute.owner, &AnalysedWord::text);
        pairs.push_back({asSentence(text.text),
                         concat("The ", thingOf(owner), owner.tag == Tag::Verb ? " involves " : " has ",
                                attribute.text, '.')});
    }
    const std::vector<Entailment> verdicts = judge.judge(pairs);
    for (std::size_t index = 0; index < pool.size(); ++index) {
        Attribute& attribute = pool[index];
        attribute.contradiction = verdicts[index].contradicts;
        if (!wordnet::isFilmable(headLemmaOf(attribute), Tag::Noun)) {
            attribute.rejection = "not something that a camera sees";
        } else if (attribute.contradiction > maxContradiction) {
            attribute.rejection = "O1: the text contradicts it (" + fixed(attribute.contradiction, 2) + ")";
        }
    }
}

void rejectRepeats(std::vector<Attribute>& pool, const Matrix& embeddings, EntailmentJudge& judge,
                   double minEntailment) {
    std::vector<double> merits;
    std::vector<SentencePair> pairs;
    std::vector<std::pair<std::size_t, std::size_t>> asked;
    for (std::size_t a = 0; a < pool.size(); ++a) {
        merits.push_back(-pool[a].contradiction);
        for (std::size_t b = 0; b < pool.size(); ++b) {
            if (a != b && pool[a].kept() && pool[b].kept() &&
                dot(embeddings.row(a), embeddings.row(b)) > kMayEntailCosine) {
                pairs.push_back({"It has " + pool[a].text + ".", "It has " + pool[b].text + "."});
                asked.emplace_back(std::min(a, b), std::max(a, b));
            }
        }
    }
    std::set<std::pair<std::size_t, std::size_t>> links;
    for (std::size_t index = 0; const Entailment& verdict : judge.judge(pairs)) {
        if (verdict.entails >= minEntailment) {
            links.insert(asked[index]);
        }
        ++index;
    }
    const auto best =
        bestOfEachGroup(merits, [&](std::size_t a, std::size_t b) { return links.contains({a, b}); });
    for (std::size_t index = 0; index < pool.size(); ++index) {
        if (best[index] != index) {
            pool[index].rejection = "O3: repeats " + inQuotes(pool[best[index]].text);
        }
    }
}

} // namespace

std::vector<Attribute> makeAttributes(const Analysis& text, const LanguageNetworks& networks,
                                      const CriticThresholds& thresholds, std::uint64_t seed) {
    std::vector<Attribute> pool = attributePool(text, networks.generator, seed);
    std::vector<std::string> phrases;
    std::ranges::transform(pool, std::back_inserter(phrases), &Attribute::text);
    const Matrix embeddings = networks.embedder.embed(phrases);
    rejectUntrue(pool, text, networks.judge, thresholds.maxContradiction);
    rejectRepeats(pool, embeddings, networks.judge, thresholds.minEntailment);

    Matrix kept;
    for (std::size_t index = 0; index < pool.size(); ++index) {
        if (pool[index].kept()) {
            kept.append(embeddings.row(index));
        }
    }
    const std::vector<int> clusters = clusterRows(kept, kClusters);
    const auto places = projectToPlane(embeddings);
    for (std::size_t index = 0, next = 0; index < pool.size(); ++index) {
        pool[index].cluster = pool[index].kept() ? clusters[next++] : -1;
        pool[index].mapX = places[index][0];
        pool[index].mapY = places[index][1];
    }
    return pool;
}

} // namespace paralens
