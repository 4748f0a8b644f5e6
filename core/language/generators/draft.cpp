#include "language/generators/draft.h"

#include "domain/text.h"
#include "language/grammar/repair.h"
#include "language/grammar/spelling.h"

namespace paralens {

std::optional<std::string> Derivation::applyTo(const Analysis& anchor) const {
    Rewording tokens = repaired(edited(anchor.tokens, edits));
    for (const Form* form : forms) {
        tokens = tokens ? form->apply(*tokens) : std::nullopt;
    }
    return tokens ? std::optional(spelledLike(written(*tokens), anchor.text)) : std::nullopt;
}

void Draft::add(Variant variant, std::optional<Derivation> derivation) {
    const auto keyOf = [](const Variant& each) { return wordingKey(asSentence(each.text)); };
    if (std::ranges::find(set.variants, keyOf(variant), keyOf) != set.variants.end()) {
        return;
    }
    variant.kind = VariantKind::Positive;
    variant.generator = generator;
    if (derivation) {
        derivations[static_cast<int>(set.variants.size())] = std::move(*derivation);
    }
    set.variants.push_back(std::move(variant));
}

void Draft::add(const Completion& reply, Step step, int parent, const std::string& prompt) {
    if (splitWords(reply.line).empty()) {
        set.remark = "the language model gave an empty reply";
        return;
    }
    add({.text = spelledLike(reply.line, anchor.text),
         .step = step,
         .parent = parent,
         .meanLogProbability = reply.meanLogProbability,
         .prompt = prompt,
         .model = model.identity(),
         .fault = reply.finished ? "" : "cut off before its end"});
}

std::vector<int> Draft::weightiestTokens() const {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(anchor.tokens); ++index) {
        if (anchor.tokens[index].wordIndex >= 0) {
            indices.push_back(index);
        }
    }
    std::ranges::stable_sort(indices, std::greater(),
                             [&](int index) { return set.words.at(anchor.tokens[index].wordIndex).s1; });
    return indices;
}

std::vector<int> Draft::parents() const {
    // Generation goes by the default thresholds, so that the user's can move without it.
    const double least =
        presetNamed(settings.preset).critics == Critics::Full ? CriticThresholds().minEntailment : 0;
    std::vector<int> indices{0};
    for (int index = 1; index < std::ssize(set.variants); ++index) {
        const Variant& variant = set.variants[index];
        if (variant.generator == generator && variant.step == Step::Word && variant.fault.empty() &&
            variant.entailment.value_or(0) >= least) {
            indices.push_back(index);
        }
    }
    std::ranges::stable_sort(indices, std::greater(),
                             [&](int index) { return set.variants[index].entailment.value_or(2); });
    return indices;
}

int Draft::tokenBudget() const {
    return static_cast<int>(set.words.size()) * 3 / 2 + 8;
}

} // namespace paralens
