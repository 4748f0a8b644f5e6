#include "language/forms/constructions.h"
#include "language/grammar/phrases.h"
#include "language/grammar/word_lists.h"

namespace paralens {
namespace {

bool hasOneSubject(const Sentence& sentence) {
    return std::none_of(sentence.clauses.begin() + 1, sentence.clauses.end(),
                        [](const Clause& clause) { return clause.isMain && !clause.subject.empty(); });
}

/// Whether the sentence is about what somebody does.
bool tellsOfAction(const Sentence& sentence) {
    const Clause& clause = sentence.clauses.front();
    return hasOneSubject(sentence) && (clause.isSimple() || clause.isProgressive()) &&
           isAnimate(tokenAt(clause.subject, headOf(clause.subject))) &&
           !clause.subject.front().isAnyOf({"we", "I", "you"}) && clause.verb.lemma != "have";
}

Tokens relativePronounFor(const Tokens& subject) {
    return phrase(isPerson(tokenAt(subject, headOf(subject))) ? "who" : "that");
}

} // namespace

Rewording cleftSubject(const Sentence& sentence) {
    const Sentence whole = completed(sentence);
    const Clause& clause = whole.clauses.front();
    if (!hasOneSubject(whole) || headOf(clause.subject) < 0 ||
        clause.subject.front().isAnyOf({"it", "we", "someone", "somebody"}) || !clause.isTensed() ||
        whole.lead.size() > 2 || std::ranges::count(clause.subject, Tag::Relative, &Token::tag) > 0 ||
        (clause.isPassive() && whole.lead.empty() && !isListed("framing", clause.verb.lemma))) {
        return std::nullopt;
    }
    return whole.lead + phrase(clause.isPast() ? "it was" : "it is") + clause.subject +
           relativePronounFor(clause.subject) + clause.predicate() + whole.tokens(1);
}

Rewording cleftAction(const Sentence& sentence) {
    Sentence whole = completed(sentence);
    const Clause first = whole.clauses.front();
    if (!tellsOfAction(whole) || whole.lead.size() > 2) {
        return std::nullopt;
    }
    for (Clause& clause : whole.clauses) {
        if (clause.isMain && (first.isSimple() ? !clause.isSimple() : !clause.isProgressive())) {
            return std::nullopt;
        }
        if (clause.isMain) {
            clause.verb = reinflected(clause.verb, first.isSimple() ? Inflection::Base : Inflection::Ing);
            clause.helpers = clause.adverbs();
        }
    }
    const Tokens doing = first.isSimple() ? phrase(first.isPast()             ? "did"
                                                   : first.hasPluralSubject() ? "do"
                                                                              : "does")
                                          : first.auxiliaries() + phrase("doing");
    const bool then = tokenAt(first.adverbs(), 0).text == "then";
    return whole.lead + phrase("what") + first.subject + phrase(then ? "then" : "") + doing +
           Tokens{formOfBe(false, first.isPast())} + slice(whole.clauses.front().predicate(), then ? 1 : 0) +
           whole.tokens(1);
}

Rewording cleftObject(const Sentence& sentence) {
    const Clause clause = completed(sentence).clauses.front();
    const bool stranded = tokenAt(clause.rest, 0).isAnyOf({"about", "at", "with", "for"}) &&
                          objectEnd(clause.rest, 1) == std::ssize(clause.rest);
    const Complement complement = complementAt(clause.rest, stranded ? 1 : 0);
    const Tokens object = slice(clause.rest, complement.objectFrom, complement.objectUntil);
    const Tokens after = slice(clause.rest, complement.objectUntil);
    const Token head = tokenAt(object, headOf(object));
    if (!tellsOfAction(sentence) || sentence.clauses.size() > 1 || !head.is(Tag::Noun) || isAnimate(head) ||
        isListed("moment", head.lemma) || sentence.lead.size() > 2 || isListed("place", head.lemma) ||
        isListed("framing", clause.verb.lemma) ||
        (!after.empty() && !after.front().is(Tag::Particle) &&
         !after.front().isAnyOf({"on", "in", "into", "onto", "from", "out of"})) ||
        std::ranges::count(after, Tag::Verb, &Token::tag) > 0 || after.size() > 5) {
        return std::nullopt;
    }
    const Tokens remainder = phrase("what") + clause.subject + clause.helpers + Tokens{clause.verb} +
                             slice(clause.rest, 0, complement.objectFrom) + after;
    const Tokens be{formOfBe(isPlural(object), clause.isPast())};
    return sentence.lead + (refersBack(object) ? remainder + be + object : object + be + remainder);
}

Rewording postponeSubject(const Sentence& sentence) {
    const Sentence whole = completed(sentence);
    const Clause& clause = whole.clauses.front();
    if (!tellsOfAction(whole) || !whole.lead.empty() || clause.subject.front().is(Tag::Pronoun) ||
        whole.clauses.size() > 2 || !whole.clauses.back().isMain ||
        std::ranges::any_of(clause.rest, [](const Token& token) { return token.isTensed(); })) {
        return std::nullopt;
    }
    const bool plural = clause.hasPluralSubject();
    return phrase(plural ? "the ones" : "the one") + relativePronounFor(clause.subject) + clause.predicate() +
           whole.tokens(1) + Tokens{formOfBe(plural, clause.isPast())} + clause.subject;
}

Rewording toExistential(const Tokens& tokens) {
    const Rewording scene = asScene(tokens);
    if (!scene || tokens.front().text == "there" || isListed("definite", scene->front().text)) {
        return std::nullopt;
    }
    return phrase("there") + Tokens{formOfBe(isPlural(*scene), false)} + *scene;
}

Rewording toRelativeClause(const Tokens& tokens) {
    for (int index = 1; index + 1 < std::ssize(tokens); ++index) {
        const Token& adjective = tokens[index];
        const Token& noun = tokens[index + 1];
        const bool last = index + 2 == std::ssize(tokens);
        if (adjective.is(Tag::Adjective) &&
            (isListed("colour", adjective.text) || isListed("predicative", adjective.text)) &&
            tokens[index - 1].isAnyOf({"a", "an", "the"}) && noun.is(Tag::Noun) && !isPerson(noun) &&
            (last ||
             (index == 1 && !tokens[index + 2].is(Tag::Noun, Tag::Possessive, Tag::Conjunction, Tag::Verb) &&
              tokens[index + 2].text != "of"))) {
            return slice(tokens, 0, index) + Tokens{noun} + phrase("that") +
                   Tokens{formOfBe(noun.inflection == Inflection::S, false), adjective} +
                   slice(tokens, index + 2);
        }
    }
    return std::nullopt;
}

} // namespace paralens
