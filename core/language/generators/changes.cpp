#include "language/generators/changes.h"

#include "domain/random.h"
#include "domain/text.h"
#include "language/forms/constructions.h"
#include "language/grammar/spelling.h"
#include "language/grammar/substitutes.h"
#include "language/grammar/word_lists.h"

namespace paralens {
namespace {

constexpr Form kSwappedRoles{"swapped roles", Form::Stage::Order, 0, swapRoles};
constexpr Form kReversedEvents{kReversedEventsRule, Form::Stage::Order, 0, reverseEvents};

/// With "his" made "her" where the only man becomes a woman.
Edit contraryEdit(const Tokens& tokens, int index, const Substitute& substitute) {
    Edit edit = substitution(tokens, index, substitute);
    const bool wasMale = isListed("male", tokens[index].lemma);
    const std::string gender = wasMale ? "male" : "female";
    const auto nouns = std::ranges::count_if(
        tokens, [&](const Token& token) { return token.is(Tag::Noun) && isListed(gender, token.lemma); });
    if (!isListed(gender, tokens[index].lemma) || !isListed(wasMale ? "female" : "male", substitute.lemma) ||
        nouns > (tokens[index].is(Tag::Noun) ? 1 : 0)) {
        return edit;
    }
    for (int other = index + 1; other < std::ssize(tokens); ++other) {
        Token token = tokens[other];
        const char* object = token.is(Tag::Determiner) ? "his" : "him";
        for (const auto& [male, female] : {std::pair("he", "she"), {object, "her"}, {"himself", "herself"}}) {
            if (tokens[other].text == (wasMale ? male : female)) {
                token.text = token.lemma = wasMale ? female : male;
                edit[other] = {token};
            }
        }
    }
    return edit;
}

std::string writtenWith(const Analysis& source, const Edit& edit) {
    return spelledLike(written(edited(source.tokens, {&edit, 1})), source.text);
}

} // namespace

std::string Change::madeIn(const Analysis& source) const {
    return exchange != nullptr ? spelledLike(written(*exchange->apply(source.tokens)), source.text)
                               : writtenWith(source, contraryEdit(source.tokens, index, substitute));
}

std::optional<std::string> Change::madeIn(const Analysis& source, Derivation derivation) const {
    if (exchange != nullptr) {
        derivation.forms.insert(derivation.forms.begin(), exchange);
    } else {
        derivation.edits.insert(derivation.edits.begin(), contraryEdit(source.tokens, index, substitute));
    }
    return derivation.applyTo(source);
}

std::optional<std::string> Change::madeIn(const Analysis& source, const Analysis& rewrite) const {
    const auto counterpartOf = [&](int place) {
        const Token& word = source.tokens[place];
        const auto matches = [&](const Token& token) {
            return token.tag == word.tag &&
                   (token.lemma == word.lemma || areListedSynonyms(token.lemma, word.lemma, word.tag));
        };
        const bool once = std::ranges::count_if(source.tokens, matches) == 1 &&
                          std::ranges::count_if(rewrite.tokens, matches) == 1;
        return once ? static_cast<int>(std::ranges::find_if(rewrite.tokens, matches) - rewrite.tokens.begin())
                    : -1;
    };
    const int place = exchange != nullptr ? -1 : counterpartOf(index);
    const int partner = substitute.alsoReplaces >= 0 ? counterpartOf(substitute.alsoReplaces) : -1;
    if (place < 0 || (substitute.alsoReplaces >= 0 && partner < 0)) {
        return std::nullopt;
    }
    return writtenWith(rewrite, contraryEdit(rewrite.tokens, place, {substitute.lemma, partner}));
}

std::vector<Change> changesOf(const Analysis& source, Component component, std::uint64_t seed) {
    std::vector<Change> changes;
    const Form* exchange = component == Component::Subject ? &kSwappedRoles
                           : component == Component::Verb  ? &kReversedEvents
                                                           : nullptr;
    if (exchange != nullptr && exchange->apply(source.tokens)) {
        changes.push_back({.component = component, .rule = exchange->name, .exchange = exchange});
    }
    std::vector<Change> spares;
    Random random(stableHash(wordingKey(source.text), seed + static_cast<std::uint64_t>(component)));
    for (const int index : source.placesOf(component)) {
        for (bool isFirst = true; Contrasts & tier : contrastsAt(source.tokens, index)) {
            random.shuffle(tier.substitutes);
            for (const Substitute& substitute : tier.substitutes) {
                (std::exchange(isFirst, false) ? changes : spares)
                    .push_back({component, tier.rule, index, substitute, nullptr, tier.isLastResort});
            }
        }
    }
    changes.insert(changes.end(), spares.begin(), spares.end());
    std::ranges::stable_sort(changes, {}, &Change::isLastResort);
    return changes;
}

} // namespace paralens
