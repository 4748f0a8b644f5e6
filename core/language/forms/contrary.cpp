#include "language/forms/constructions.h"
#include "language/grammar/phrases.h"
#include "language/grammar/word_lists.h"

namespace paralens {

Rewording swapRoles(const Tokens& tokens) {
    std::optional<Sentence> sentence = sentenceOf(tokens);
    if (!sentence) {
        return std::nullopt;
    }
    Clause& clause = sentence->clauses.front();
    const int from =
        tokenAt(clause.rest, 0).isAnyOf({"to", "at", "by", "after", "behind", "towards"}) ? 1 : 0;
    const int until = tokenAt(clause.rest, nounPhraseEnd(clause.rest, from)).text == "in"
                          ? subjectEnd(clause.rest, from)
                          : nounPhraseEnd(clause.rest, from);
    const Tokens other = slice(clause.rest, from, until);
    const Token one = tokenAt(clause.subject, headOf(clause.subject));
    const Token two = tokenAt(other, headOf(other));
    if (!isAnimate(one) || !isAnimate(two) || !one.is(Tag::Noun) || !two.is(Tag::Noun) ||
        clause.verb.isBe() || isListed("mutual", clause.verb.lemma) ||
        isListed("framing", clause.verb.lemma) || refersBack(tokens) ||
        isPlural(other) != isPlural(clause.subject) || (one.lemma == two.lemma && other.size() < 3)) {
        return std::nullopt;
    }
    clause.rest = slice(clause.rest, 0, from) + clause.subject + slice(clause.rest, until);
    clause.subject = other;
    return sentence->tokens();
}

Rewording reverseEvents(const Tokens& tokens) {
    std::optional<Sentence> sentence = sentenceOf(tokens);
    if (!sentence || sentence->clauses.size() != 2) {
        return std::nullopt;
    }
    Clause& first = sentence->clauses[0];
    Clause& second = sentence->clauses[1];
    const bool alike =
        (first.isSimple() && second.isSimple()) || (first.isProgressive() && second.isProgressive());
    const bool mentionsObject = std::ranges::any_of(second.subject + second.rest, [](const Token& token) {
        return token.isAnyOf({"it", "them", "him", "he", "she", "they", "again", "back"});
    });
    if (!second.isLinkedBy({"then"}) || mentionsObject || (second.subject.empty() && !alike)) {
        return std::nullopt;
    }
    if (!second.subject.empty()) {
        std::swap(first.subject, second.subject);
        std::swap(first.helpers, second.helpers);
    }
    std::swap(first.verb, second.verb);
    std::swap(first.rest, second.rest);
    return sentence->tokens();
}

} // namespace paralens
