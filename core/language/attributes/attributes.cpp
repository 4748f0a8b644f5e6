#include "language/attributes/attributes.h"

#include "domain/text.h"
#include "language/attributes/clustering.h"
#include "language/attributes/sources.h"
#include "language/critics/overlap.h"
#include "language/grammar/phrases.h"
#include "language/grammar/spelling.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

namespace paralens {
namespace {

constexpr std::size_t kPoolSize = 15;
constexpr std::size_t kOwners = 3;
/// Attributes further apart than this are not worth asking the critic about.
constexpr double kMayEntailCosine = 0.7;

Tokens ownersIn(const Analysis& text) {
    Tokens owners;
    for (const Component component : {Component::Subject, Component::Object, Component::Verb}) {
        for (const int index : text.placesOf(component)) {
            const Token& token = text.tokens[index];
            const bool visible = token.is(Tag::Pronoun)
                                     ? isPerson(token)
                                     : wordnet::isFilmable(token.lemma, token.tag) || isPerson(token);
            // What is seen of "puts a cup down" is the cup.
            const bool actsOnSomething =
                token.is(Tag::Verb) && (complementAt(text.tokens, index + 1).hasObject() ||
                                        isListed("brief", token.lemma) || isListed("stative", token.lemma));
            const bool secondPerson = isPerson(token) && std::ranges::any_of(owners, isPerson);
            if (visible && !secondPerson && !actsOnSomething && owners.size() < kOwners &&
                !isListed("moment", token.lemma) && !isListed("framing", token.lemma) &&
                std::ranges::count(owners, token.lemma, &Token::lemma) == 0) {
                owners.push_back(token);
            }
        }
    }
    return owners;
}

std::vector<Attribute> candidatesFor(const Token& owner, TextGenerator& model,
                                     const RewriteSettings& settings) {
    std::vector<Attribute> candidates = attributesFromWordNet(owner);
    std::erase_if(candidates, [](const Attribute& attribute) { return !visibilityFault(attribute).empty(); });
    if (candidates.size() < kPoolSize / kOwners && settings.preset != "grammar" && !owner.is(Tag::Pronoun)) {
        for (Attribute& attribute : attributesFromModel(owner, model, settings)) {
            attribute.fault = visibilityFault(attribute);
            candidates.push_back(std::move(attribute));
        }
    }
    return candidates;
}

/// Takes from each owner in turn, passing over what the text or the pool already says.
std::vector<Attribute> attributePool(const Analysis& text, const Tokens& owners, TextGenerator& model,
                                     const RewriteSettings& settings) {
    std::vector<std::vector<Attribute>> candidates;
    for (const Token& owner : owners) {
        candidates.push_back(candidatesFor(owner, model, settings));
    }
    std::vector<Attribute> pool;
    for (std::size_t turn = 0; turn < kPoolSize / 2; ++turn) {
        for (const std::vector<Attribute>& ofOwner : candidates) {
            if (turn < ofOwner.size() && pool.size() < kPoolSize &&
                std::ranges::count(pool, ofOwner[turn].text, &Attribute::text) == 0 &&
                ofOwner[turn].text != ofOwner[turn].owner &&
                std::ranges::count(text.tokens, headLemmaOf(ofOwner[turn]), &Token::lemma) == 0) {
                pool.push_back(ofOwner[turn]);
            }
        }
    }
    return pool;
}

void scoreTruth(std::vector<Attribute>& pool, const Analysis& text, const Tokens& owners,
                EntailmentJudge& judge) {
    std::vector<Attribute*> judged;
    std::vector<SentencePair> pairs;
    for (Attribute& attribute : pool) {
        if (attribute.fault.empty()) {
            const Token& owner = *std::ranges::find(owners, attribute.owner, &Token::text);
            const char* link = owner.is(Tag::Verb)                          ? " involves "
                               : attribute.generator == "wordnet-substance" ? " is made of "
                                                                            : " has ";
            judged.push_back(&attribute);
            pairs.push_back(
                {asSentence(text.text),
                 concat("The ", owner.is(Tag::Pronoun) || owner.lemma == "people" ? "person" : thingOf(owner),
                        link, attribute.text, '.')});
        }
    }
    for (std::size_t index = 0; const Entailment& verdict : judge.judge(pairs)) {
        judged[index]->entailment = verdict.entails;
        judged[index++]->contradiction = verdict.contradicts;
    }
}

void scoreRepeats(std::vector<Attribute>& pool, EntailmentJudge& judge) {
    std::vector<SentencePair> pairs;
    std::vector<float*> scores;
    for (std::size_t later = 0; later < pool.size(); ++later) {
        pool[later].mutualEntailment.resize(later);
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            if (pool[earlier].fault.empty() && pool[later].fault.empty() &&
                dot(pool[earlier].embedding, pool[later].embedding) > kMayEntailCosine) {
                pairs.push_back({"It has " + pool[earlier].text + ".", "It has " + pool[later].text + "."});
                pairs.push_back({pairs.back().hypothesis, pairs.back().premise});
                scores.push_back(&pool[later].mutualEntailment[earlier]);
            }
        }
    }
    const std::vector<Entailment> verdicts = judge.judge(pairs);
    for (std::size_t index = 0; index < scores.size(); ++index) {
        *scores[index] =
            static_cast<float>(std::max(verdicts[2 * index].entails, verdicts[2 * index + 1].entails));
    }
}

std::string objectionTo(const Attribute& attribute, double maxContradiction, double minEntailment) {
    return !attribute.fault.empty() ? attribute.fault
           : attribute.contradiction > maxContradiction
               ? "O1: the text contradicts it (" + fixed(attribute.contradiction, 2) + ")"
           : attribute.entailment < minEntailment
               ? "O1: the text does not entail it (" + fixed(attribute.entailment, 2) + ")"
               : std::string();
}

} // namespace

std::vector<Attribute> makeAttributes(const Analysis& text, const LanguageNetworks& networks,
                                      const RewriteSettings& settings) {
    const Tokens owners = ownersIn(text);
    std::vector<Attribute> pool = attributePool(text, owners, *networks.generator, settings);
    std::vector<std::string> phrases;
    std::ranges::transform(pool, std::back_inserter(phrases), &Attribute::text);
    const Matrix embeddings = compacted(networks.embedder.embed(phrases));
    const auto places = projectToPlane(embeddings);
    for (std::size_t index = 0; index < pool.size(); ++index) {
        pool[index].embedding.assign(embeddings.row(index).begin(), embeddings.row(index).end());
        pool[index].mapX = places[index][0];
        pool[index].mapY = places[index][1];
    }
    scoreTruth(pool, text, owners, networks.judge);
    scoreRepeats(pool, networks.judge);
    return pool;
}

Attribute scoredAttribute(Attribute attribute, const Analysis& text, const LanguageNetworks& networks) {
    attribute.fault = visibilityFault(attribute);
    attribute.embedding = compacted(networks.embedder.embed({&attribute.text, 1})).values;
    std::vector pool{attribute};
    // An owner that is no word of the text stands for the whole scene.
    scoreTruth(pool, text, text.tokens + Tokens{{attribute.owner, "scene", Tag::Noun}}, networks.judge);
    return pool.front();
}

void siftAttributes(std::vector<Attribute>& pool, const CriticThresholds& thresholds, Critics critics) {
    std::vector<double> merits;
    for (Attribute& attribute : pool) {
        attribute.rejection = objectionTo(
            attribute, thresholds.maxContradiction,
            critics == Critics::AsPrinted ? thresholds.minEntailment : thresholds.minAttributeEntailment);
        merits.push_back(-attribute.contradiction);
    }
    const auto best = bestOfEachGroup(merits, [&](std::size_t earlier, std::size_t later) {
        return pool[earlier].kept() && pool[later].kept() &&
               pool[later].mutualEntailment.at(earlier) > thresholds.minEntailment;
    });
    Matrix kept;
    for (std::size_t index = 0; index < pool.size(); ++index) {
        if (best[index] != index) {
            pool[index].rejection = "O3: repeats " + inQuotes(pool[best[index]].text);
        }
        if (pool[index].kept()) {
            kept.append(pool[index].embedding);
        }
    }
    const std::vector<int> clusters = clusterRows(kept, kAttributeClusters);
    for (std::size_t next = 0; Attribute & attribute : pool) {
        attribute.cluster = attribute.kept() ? clusters[next++] : -1;
    }
}

} // namespace paralens
