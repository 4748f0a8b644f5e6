#include "domain/random.h"
#include "domain/text.h"
#include "language/generators/generator.h"
#include "language/generators/prompt.h"
#include "language/grammar/spelling.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

namespace paralens {
namespace {

constexpr std::size_t kWordsToChange = 4;
constexpr int kSuggestionsForAWord = 4;
constexpr std::size_t kParentsRestructured = 3;

} // namespace

void fewShotWordStep(Draft& draft) {
    const Tokens& tokens = draft.anchor.tokens;
    const PromptTemplate prompt("word-step", draft.settings);
    std::vector<int> indices = draft.weightiestTokens();
    std::erase_if(indices, [&](int index) {
        return !isContent(tokens[index].tag) || tokens[index].lemma.empty() ||
               closedClassOf(tokens[index].text);
    });
    indices.resize(std::min(indices.size(), kWordsToChange));
    CompletionRequest request{prompt.sharedPrefix(), {}, 3, 0, kSuggestionsForAWord};
    for (const int index : indices) {
        request.prompts.push_back(
            {prompt.filled({{"text", asSentence(draft.anchor.text)}, {"word", tokens[index].text}}),
             kSuggestionsForAWord});
    }
    const bool unchecked = presetNamed(draft.settings.preset).critics == Critics::None;
    for (std::size_t position = 0;
         const std::vector<Completion>& suggestions : draft.model.complete(request)) {
        const int index = indices[position++];
        for (const Completion& suggestion : suggestions) {
            const std::string lemma = wordnet::lemmaOf(wordingKey(suggestion.line), tokens[index].tag);
            if (!suggestion.finished || lemma.empty() || closedClassOf(lemma) ||
                std::ranges::count(tokens, lemma, &Token::lemma) > 0) {
                continue;
            }
            const Derivation derivation{{substitution(tokens, index, {lemma})}};
            const bool close = unchecked || wordnet::areClose(tokens[index].lemma, lemma, tokens[index].tag);
            draft.add({.text = *derivation.applyTo(draft.anchor),
                       .step = Step::Word,
                       .component = draft.anchor.componentAt(index),
                       .parent = 0,
                       .meanLogProbability = suggestion.meanLogProbability,
                       .prompt = prompt.label(),
                       .model = draft.model.identity(),
                       .fault = close ? ""
                                      : "WordNet does not place " + inQuotes(lemma) + " near " +
                                            inQuotes(tokens[index].lemma)},
                      derivation);
        }
    }
}

void fewShotStructureStep(Draft& draft) {
    const PromptTemplate prompt("structure-step", draft.settings);
    std::vector<int> parents = draft.parents();
    parents.resize(std::min(parents.size(), kParentsRestructured));
    // A small model mostly copies its input unless it is made to open with different words.
    CompletionRequest request{prompt.sharedPrefix(), {}, draft.tokenBudget(), 0.5, 4};
    for (const int parent : parents) {
        const std::string& text = draft.set.variants[parent].text;
        request.prompts.push_back({prompt.filled({{"text", asSentence(text)}}), parent == 0 ? 8 : 4,
                                   stableHash(text, draft.settings.seed)});
    }
    for (std::size_t position = 0; const std::vector<Completion>& samples : draft.model.complete(request)) {
        for (const Completion& sample : samples) {
            draft.add(sample, Step::Structure, parents[position], prompt.label());
        }
        ++position;
    }
}

} // namespace paralens
