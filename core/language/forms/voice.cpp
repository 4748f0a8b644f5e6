#include "language/forms/constructions.h"
#include "language/grammar/phrases.h"
#include "language/grammar/word_lists.h"

#include <utility>

namespace paralens {
namespace {

/// A later clause that borrows the first one's subject would be left with the wrong one.
bool sharesSubject(const Sentence& sentence) {
    return std::any_of(sentence.clauses.begin() + 1, sentence.clauses.end(),
                       [](const Clause& clause) { return clause.subject.empty(); });
}

bool holdsVerb(const Tokens& tokens) {
    return std::ranges::any_of(
        tokens, [](const Token& token) { return token.is(Tag::Verb, Tag::Auxiliary, Tag::Relative); });
}

} // namespace

Rewording toPassive(const Sentence& sentence) {
    const Clause& clause = sentence.clauses.front();
    const Complement complement = complementAt(clause.rest, 0);
    if ((!clause.isSimple() && !clause.isProgressive()) || !complement.hasObject() ||
        sharesSubject(sentence) || isListed("no-passive", clause.verb.lemma) ||
        clause.subject.front().isAnyOf({"we", "you", "I", "it", "this"})) {
        return std::nullopt;
    }
    Tokens object = slice(clause.rest, complement.objectFrom, complement.objectUntil);
    Tokens after = slice(clause.rest, complement.next);
    const Token head = tokenAt(object, headOf(object));
    if (isAnimate(head) && tokenAt(after, 0).text == "in" &&
        subjectEnd(clause.rest, complement.objectFrom) == std::ssize(clause.rest)) {
        object = object + std::exchange(after, {});
    }
    const bool boundToSubject =
        refersBack(object) && (object.size() > 1 || !object.front().isAnyOf({"it", "them"}));
    const bool unclearAttachment =
        !after.empty() && (!after.front().is(Tag::Preposition, Tag::Adverb) ||
                           after.front().isAnyOf({"about", "by", "of", "like", "as"}) ||
                           std::ranges::count(after, Tag::Comma, &Token::tag) > 0 ||
                           (after.front().text == "with" && isListed("stative", clause.verb.lemma)));
    if (boundToSubject || unclearAttachment || holdsVerb(after) || head.text.empty() ||
        isListed("moment", head.lemma)) {
        return std::nullopt;
    }
    const Tokens agent = phrase("by") + asObject(clause.subject);
    return sentence.lead + asSubject(object) + Tokens{formOfBe(isPlural(object), clause.isPast())} +
           (clause.isProgressive() ? phrase("being") : Tokens()) + clause.adverbs() +
           Tokens{reinflected(clause.verb, Inflection::Participle)} +
           (complement.particle >= 0 ? Tokens{clause.rest[complement.particle]} : Tokens()) +
           (refersBack(after) || after.size() > 6 || std::ranges::any_of(after, isAnimate) ? agent + after
                                                                                           : after + agent) +
           sentence.tokens(1);
}

Rewording toActive(const Sentence& sentence) {
    const Clause& clause = sentence.clauses.front();
    const int by = static_cast<int>(std::ranges::find(clause.rest, "by", &Token::text) - clause.rest.begin());
    const Tokens agent = slice(clause.rest, by + 1, subjectEnd(clause.rest, by + 1));
    if (!clause.isPassive() || sharesSubject(sentence) || holdsVerb(clause.rest) || agent.empty() ||
        isListed("framing", clause.verb.lemma) ||
        clause.verb.isAnyOf({"surrounded", "followed", "accompanied"}) ||
        !isAnimate(tokenAt(agent, headOf(agent)))) {
        return std::nullopt;
    }
    const bool plural = isPlural(agent);
    const Tokens verb =
        clause.auxiliaries().size() > 1
            ? Tokens{formOfBe(plural, clause.isPast()), reinflected(clause.verb, Inflection::Ing)}
            : Tokens{reinflected(clause.verb, clause.isPast() ? Inflection::Past
                                              : plural        ? Inflection::Base
                                                              : Inflection::S)};
    return sentence.lead + asSubject(agent) + clause.adverbs() + verb + asObject(clause.subject) +
           slice(clause.rest, 0, by) + slice(clause.rest, by + 1 + static_cast<int>(agent.size())) +
           sentence.tokens(1);
}

Rewording toViewer(const Sentence& sentence) {
    const Clause& clause = sentence.clauses.front();
    if (clause.subject.front().text == "we" && clause.verb.lemma == "see" && !sharesSubject(sentence)) {
        const int end = subjectEnd(clause.rest, 0);
        const Tokens seen = slice(clause.rest, 0, end);
        const Token& next = tokenAt(clause.rest, end);
        if (seen.empty() || !(next.text.empty() || next.isVerb(Inflection::Ing))) {
            return std::nullopt;
        }
        return sentence.lead + asSubject(seen) + phrase("can") + clause.adverbs() + phrase("be seen") +
               slice(clause.rest, end) + sentence.tokens(1);
    }
    const Rewording scene =
        clause.subject.front().text == "we" || tokenAt(sentence.lead, 0).is(Tag::Verb, Tag::Subordinator)
            ? std::nullopt
            : asScene(sentence.tokens(0));
    return scene ? Rewording(sentence.lead + phrase("we see") + *scene) : std::nullopt;
}

} // namespace paralens
