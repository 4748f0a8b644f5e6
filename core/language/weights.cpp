#include "language/weights.h"

#include "domain/text.h"

#include <algorithm>
#include <cmath>

namespace paralens {
namespace {

/// The sum over the words that the variant changed, or the mean of all if it changed none.
double variantS1(const VariantSet& set, const Variant& variant) {
    const std::vector<std::string> anchorWords = lowerWords(set.variants.front().text);
    const std::vector<std::string> words = lowerWords(variant.text);
    double changed = 0;
    double all = 0;
    bool changedAny = false;
    for (std::size_t index = 0; index < set.words.size(); ++index) {
        all += set.words[index].s1;
        // A word that only moved has not changed.
        if (std::ranges::find(words, anchorWords[index]) == words.end()) {
            changed += set.words[index].s1;
            changedAny = true;
        }
    }
    return changedAny ? changed : all / static_cast<double>(std::max<std::size_t>(1, set.words.size()));
}

/// A softmax of mean token log-probabilities. A variant without one gets the uniform share.
std::vector<double> generationOdds(const VariantSet& set, const std::vector<int>& positives) {
    double total = 0;
    double known = 0;
    for (const int index : positives) {
        if (const auto& logProbability = set.variants[index].meanLogProbability) {
            total += std::exp(*logProbability);
            ++known;
        }
    }
    std::vector<double> odds;
    for (const int index : positives) {
        const auto& logProbability = set.variants[index].meanLogProbability;
        odds.push_back((logProbability ? known * std::exp(*logProbability) / total : 1) /
                       static_cast<double>(positives.size()));
    }
    return odds;
}

} // namespace

std::vector<WordWeight> weighWords(const Analysis& anchor, SentenceEmbedder& embedder) {
    const std::vector<Word> words = splitWords(anchor.text);
    std::vector<std::string> sentences{anchor.text};
    for (const Word& word : words) {
        sentences.push_back(std::string(anchor.text).erase(word.byteOffset, word.text.size()));
    }
    const Matrix embeddings = embedder.embed(sentences);
    std::vector<WordWeight> weights;
    weights.reserve(words.size());
    for (std::size_t index = 0; index < words.size(); ++index) {
        weights.push_back(
            {words[index].text, std::max(0.0, 1 - dot(embeddings.row(0), embeddings.row(index + 1)))});
    }
    for (const Component component : kComponents) {
        if (const std::vector<int>& places = anchor.placesOf(component);
            !places.empty() && anchor.tokens[places.front()].wordIndex >= 0) {
            weights[anchor.tokens[places.front()].wordIndex].component = component;
        }
    }
    return weights;
}

void weighPositives(VariantSet& set) {
    const std::vector<int> positives = set.positives();
    const std::vector<double> odds = generationOdds(set, positives);
    double total = 0;
    for (std::size_t i = 0; i < positives.size(); ++i) {
        Variant& variant = set.variants[positives[i]];
        variant.s1 = variantS1(set, variant);
        variant.s2 = positives.size() == 1 ? 1 : 0;
        for (std::size_t j = 0; j < positives.size(); ++j) {
            variant.s2 +=
                i == j
                    ? 0
                    : std::max(0.0, dot(variant.embedding, set.variants[positives[j]].embedding)) * odds[j];
        }
        total += variant.s1 * variant.s2;
    }
    for (const int index : positives) {
        Variant& variant = set.variants[index];
        variant.weight =
            total > 0 ? variant.s1 * variant.s2 / total : 1 / static_cast<double>(positives.size());
    }
}

} // namespace paralens
