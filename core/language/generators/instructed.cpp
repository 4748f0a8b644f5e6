// The generators that give the language model an order and no examples: the paper's own, and its comparisons.
#include "domain/random.h"
#include "domain/text.h"
#include "language/generators/generator.h"
#include "language/generators/prompt.h"
#include "language/grammar/spelling.h"

namespace paralens {
namespace {

using PromptValues = std::map<std::string, std::string>;

constexpr std::size_t kWordsOrdered = 4;
constexpr int kParaphrases = 4;

std::string ordinalOf(int number) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    return concat(number, endings.at(number % 10 > 3 || number % 100 / 10 == 1 ? 0 : number % 10));
}

std::vector<std::vector<Completion>> order(Draft& draft, const PromptTemplate& prompt,
                                           const std::vector<PromptValues>& orders, int samples) {
    CompletionRequest request{.sharedPrefix = prompt.sharedPrefix(),
                              .maxTokens = 2 * draft.tokenBudget(),
                              .temperature = 0.7,
                              .isInstruction = true};
    for (const PromptValues& values : orders) {
        const std::string text = prompt.filled(values);
        request.prompts.push_back({text, samples, stableHash(text, draft.settings.seed)});
    }
    return draft.model.complete(request);
}

} // namespace

void paperWordStep(Draft& draft) {
    const PromptTemplate prompt("paper-word-step", draft.settings);
    std::vector<PromptValues> orders;
    for (const int index : draft.weightiestTokens()) {
        const Token& token = draft.anchor.tokens[index];
        if (isContent(token.tag) && orders.size() < kWordsOrdered) {
            orders.push_back({{"text", draft.anchor.text},
                              {"position", ordinalOf(token.wordIndex + 1)},
                              {"word", token.text}});
        }
    }
    for (const std::vector<Completion>& replies : order(draft, prompt, orders, 1)) {
        for (const Completion& reply : replies) {
            draft.add(reply, Step::Word, 0, prompt.label());
        }
    }
}

void paperStructureStep(Draft& draft) {
    const PromptTemplate prompt("paper-structure-step", draft.settings);
    const std::vector<int> parents = draft.parents();
    std::vector<PromptValues> orders;
    orders.reserve(parents.size());
    for (const int parent : parents) {
        orders.push_back({{"text", draft.set.variants[parent].text}});
    }
    for (std::size_t position = 0; const std::vector<Completion>& replies : order(draft, prompt, orders, 1)) {
        for (const Completion& reply : replies) {
            draft.add(reply, Step::Structure, parents[position], prompt.label());
        }
        ++position;
    }
}

void paraphraseStep(Draft& draft) {
    const PromptTemplate prompt("paraphrase", draft.settings);
    for (const std::vector<Completion>& replies :
         order(draft, prompt, {{{"text", asSentence(draft.anchor.text)}}}, kParaphrases)) {
        for (const Completion& reply : replies) {
            draft.add(reply, Step::Structure, 0, prompt.label());
        }
    }
}

void backTranslationStep(Draft& draft) {
    const PromptTemplate prompt("translate", draft.settings);
    const std::vector<std::string> languages{"German", "French"};
    std::vector<PromptValues> outward;
    outward.reserve(languages.size());
    for (const std::string& language : languages) {
        outward.push_back({{"text", asSentence(draft.anchor.text)}, {"language", language}});
    }
    std::vector<PromptValues> back;
    std::vector<std::string> labels;
    for (std::size_t position = 0;
         const std::vector<Completion>& replies : order(draft, prompt, outward, 2)) {
        for (const Completion& reply : replies) {
            if (reply.finished && !reply.line.empty()) {
                back.push_back({{"text", reply.line}, {"language", "English"}});
                labels.push_back(prompt.label() + ", through " + languages[position]);
            } else {
                draft.set.remark = "a translation was empty or cut off";
            }
        }
        ++position;
    }
    for (std::size_t position = 0; const std::vector<Completion>& replies : order(draft, prompt, back, 1)) {
        for (const Completion& reply : replies) {
            draft.add(reply, Step::Structure, 0, labels[position]);
        }
        ++position;
    }
}

} // namespace paralens
