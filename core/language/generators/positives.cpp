#include "language/generators/positives.h"

#include "domain/random.h"
#include "language/generators/prompt.h"
#include "language/grammar/editing.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

#include <algorithm>

namespace paralens {
namespace {

constexpr std::size_t kWordsToChange = 4;
constexpr int kSuggestionsForAWord = 5;
constexpr std::size_t kSynonymsForAWord = 2;

std::vector<std::size_t> weightiestContentWords(const Analysis& anchor,
                                                const std::vector<WordWeight>& weights) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < anchor.words.size(); ++index) {
        if (isContent(anchor.words[index].tag)) {
            indices.push_back(index);
        }
    }
    std::ranges::stable_sort(indices, std::greater(), [&](std::size_t index) { return weights[index].s1; });
    indices.resize(std::min(indices.size(), kWordsToChange));
    return indices;
}

} // namespace

std::vector<Variant> wordStep(const Analysis& anchor, const std::vector<WordWeight>& weights,
                              TextGenerator& generator) {
    static const PromptTemplate prompt("word-step.txt");
    const std::vector<std::size_t> indices = weightiestContentWords(anchor, weights);
    CompletionRequest request{prompt.sharedPrefix(), {}, 3, 0, kSuggestionsForAWord};
    for (const std::size_t index : indices) {
        request.prompts.push_back(
            {prompt.filled(asSentence(anchor.text), anchor.words[index].text), kSuggestionsForAWord});
    }
    const std::vector<std::vector<Completion>> suggestions = generator.complete(request);

    std::vector<Variant> variants;
    for (std::size_t position = 0; position < indices.size(); ++position) {
        const AnalysedWord& word = anchor.words[indices[position]];
        const auto offer = [&](const std::string& lemma, const char* source,
                               std::optional<double> logProbability) {
            const bool isNew =
                std::ranges::find(anchor.words, lemma, &AnalysedWord::lemma) == anchor.words.end();
            if (isNew && wordnet::areClose(word.lemma, lemma, word.tag) &&
                closedClassOf(lemma) != Tag::Auxiliary) {
                variants.push_back({withWordReplaced(anchor.text, indices[position], word.tag, lemma),
                                    VariantKind::Positive, Step::Word, word.component, source, 0,
                                    logProbability});
            }
        };
        for (const Completion& suggestion : suggestions[position]) {
            if (suggestion.finished) {
                offer(wordnet::lemmaOf(wordingKey(suggestion.line), word.tag), kLanguageModelGenerator,
                      suggestion.meanLogProbability);
            }
        }
        const std::vector<std::string> synonyms = wordnet::synonymsOf(word.lemma, word.tag);
        for (const std::string& synonym :
             std::span(synonyms).first(std::min(synonyms.size(), kSynonymsForAWord))) {
            offer(synonym, kWordNetGenerator, std::nullopt);
        }
    }
    return variants;
}

std::vector<Variant> structureStep(const std::vector<Variant>& variants, const std::vector<int>& parents,
                                   TextGenerator& generator, std::uint64_t seed) {
    static const PromptTemplate prompt("structure-step.txt");
    const std::string& anchor = variants.front().text;
    // A small model mostly copies its input unless it is made to open with different words.
    CompletionRequest request{
        prompt.sharedPrefix(), {}, static_cast<int>(splitWords(anchor).size()) * 3 / 2 + 8, 0.5, 6};
    for (const int parent : parents) {
        const std::string& text = variants[parent].text;
        request.prompts.push_back(
            {prompt.filled(asSentence(text)), parent == 0 ? 12 : 6, stableHash(text, seed)});
    }
    const std::vector<std::vector<Completion>> samples = generator.complete(request);

    std::vector<Variant> rewrites;
    for (std::size_t position = 0; position < parents.size(); ++position) {
        for (const Completion& sample : samples[position]) {
            if (sample.finished && !splitWords(sample.line).empty()) {
                rewrites.push_back({spelledLike(sample.line, anchor), VariantKind::Positive, Step::Structure,
                                    Component::None, kLanguageModelGenerator, parents[position],
                                    sample.meanLogProbability});
            }
        }
    }
    return rewrites;
}

} // namespace paralens
