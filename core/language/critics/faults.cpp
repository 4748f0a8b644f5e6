#include "language/critics/faults.h"

#include "domain/text.h"
#include "language/grammar/phrases.h"
#include "language/grammar/question.h"
#include "language/grammar/repair.h"
#include "language/grammar/substitutes.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

namespace paralens {
namespace {

bool isParticipant(const Token& token) {
    return token.is(Tag::Noun) ? !isListed("filler", token.lemma)
                               : token.isAnyOf({"he", "she", "him", "someone", "somebody", "I", "you"});
}

bool nameTheSame(const Token& a, const Token& b) {
    const auto lastWord = [](const Token& token) {
        return asciiLower(token.text.substr(token.text.rfind(' ') + 1));
    };
    const std::string action = wordnet::lemmaOf(lastWord(a), Tag::Verb);
    if (lastWord(a) == lastWord(b) ||
        (!action.empty() && action == wordnet::lemmaOf(lastWord(b), Tag::Verb)) ||
        (a.isAnyOf({"he", "him"}) && b.isAnyOf({"he", "him"})) ||
        (a.isAnyOf({"she", "her"}) && b.isAnyOf({"she", "her"}))) {
        return true;
    }
    if (a.lemma.empty() || b.lemma.empty() || !a.is(Tag::Noun, Tag::Pronoun) ||
        !b.is(Tag::Noun, Tag::Pronoun)) {
        return false;
    }
    const bool close = !(isPerson(a) && isPerson(b)) && wordnet::areClose(a.lemma, b.lemma, Tag::Noun);
    return a.lemma == b.lemma || close || areListedSynonyms(a.lemma, b.lemma, a.tag) ||
           areListedSynonyms(a.lemma, b.lemma, b.tag);
}

/// The first participant of `from` that `other` lacks, or has in another number.
std::string unmatched(const Tokens& from, Tokens other, const std::string& complaint) {
    for (const Token& token : from) {
        if (!isParticipant(token)) {
            continue;
        }
        auto match = std::ranges::find(other, token.text, &Token::text);
        match = match != other.end() ? match : std::ranges::find_if(other, [&](const Token& each) {
            return nameTheSame(token, each);
        });
        if (match == other.end()) {
            return complaint + inQuotes(token.text);
        }
        if (token.is(Tag::Noun) && match->is(Tag::Noun) && token.lemma == match->lemma &&
            token.inflection != match->inflection) {
            return "changes the number of " + inQuotes(token.text);
        }
        other.erase(match);
    }
    return {};
}

std::vector<std::string> numbersIn(const Tokens& tokens) {
    static const std::vector<std::string> names =
        lowerWords("two three four five six seven eight nine ten eleven twelve");
    std::vector<std::string> numbers;
    for (const Token& token : tokens) {
        if (const auto name = std::ranges::find(names, token.text); name != names.end()) {
            numbers.push_back(concat(name - names.begin() + 2));
        } else if (token.text.find_first_not_of("0123456789") == std::string::npos && token.text != "1") {
            numbers.push_back(token.text);
        }
    }
    std::ranges::sort(numbers);
    return numbers;
}

std::string slipIn(const Tokens& tokens) {
    for (int index = 0; index < std::ssize(tokens); ++index) {
        const Token& token = tokens[index];
        const Token& next = tokenAt(tokens, index + 1);
        const bool dangles =
            (token.isAnyOf({"a", "an", "the"}) && nounPhraseEnd(tokens, index) == index + 1 &&
             !next.is(Tag::Adjective, Tag::Adverb, Tag::Verb)) ||
            (token.is(Tag::Conjunction, Tag::Subordinator) && next.text.empty());
        if (token.text == next.text || dangles || (token.isBe() && next.isBe() && next.isTensed())) {
            return "broken grammar at " + inQuotes(simplified(token.text + " " + next.text));
        }
    }
    const Tokens mended = repaired(tokens);
    const auto [wrong, right] = std::ranges::mismatch(tokens, mended, {}, &Token::text, &Token::text);
    return wrong != tokens.end() && right != mended.end() && wrong->is(Tag::Verb, Tag::Auxiliary)
               ? "broken grammar: " + inQuotes(wrong->text) + " does not agree with its subject"
               : std::string();
}

} // namespace

std::string contentFault(const Tokens& anchor, const Tokens& rewrite) {
    if (isQuestion(anchor) && !isQuestion(rewrite)) {
        return "no longer asks the question";
    }
    const auto negates = [](const Token& token) { return isListed("negation", token.text); };
    if (std::ranges::any_of(anchor, negates) != std::ranges::any_of(rewrite, negates)) {
        return "loses or adds a negation";
    }
    if (numbersIn(anchor) != numbersIn(rewrite)) {
        return "loses or adds a number";
    }
    const std::string lost = unmatched(repaired(anchor), rewrite, "loses ");
    return lost.empty() ? unmatched(rewrite, anchor, "adds or repeats ") : lost;
}

std::string grammarFault(const Tokens& anchor, const Tokens& rewrite) {
    const std::string slip = slipIn(rewrite);
    return slip == slipIn(anchor) ? std::string() : slip;
}

} // namespace paralens
