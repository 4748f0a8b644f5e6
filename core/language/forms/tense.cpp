#include "language/forms/constructions.h"
#include "language/grammar/phrases.h"
#include "language/grammar/word_lists.h"

namespace paralens {
namespace {

/// Turns "opens a door" into "opening a door". False if it cannot be done.
bool makeParticipial(Clause& clause) {
    const bool shown = clause.isPassive() && isListed("framing", clause.verb.lemma);
    const bool placed =
        clause.verb.isBe() && clause.helpers.empty() && tokenAt(clause.rest, 0).is(Tag::Preposition);
    if ((shown && tokenAt(clause.rest, 0).is(Tag::Verb, Tag::Preposition)) || placed) {
        clause.verb = clause.rest.front();
        clause.rest = slice(clause.rest, 1);
        clause.helpers = clause.adverbs();
    } else if (clause.isPassive() && !shown) {
        clause.helpers =
            phrase(isListed("describing", clause.verb.text) && clause.auxiliaries().size() == 1 ? ""
                                                                                                : "being") +
            clause.adverbs();
    } else if (clause.isSimple() || clause.isProgressive()) {
        // "beginning to run", not "beginning running".
        if (isListed("takes-verb", clause.verb.lemma) && tokenAt(clause.rest, 0).isVerb(Inflection::Ing)) {
            if (std::ranges::count(clause.rest, Tag::Conjunction, &Token::tag) > 0) {
                return false;
            }
            clause.rest = phrase("to") + Tokens{reinflected(clause.rest.front(), Inflection::Base)} +
                          slice(clause.rest, 1);
        }
        clause.verb = reinflected(clause.verb, Inflection::Ing);
        clause.helpers = clause.adverbs();
    } else {
        return !clause.isTensed();
    }
    clause.subject = asObject(clause.subject);
    return clause.verb.lemma != "have" && clause.verb.lemma != "keep";
}

bool isPlainNounPhrase(const Tokens& tokens) {
    const Token& next = tokenAt(tokens, subjectEnd(tokens, 0));
    return headOf(tokens) >= 0 && tokens[headOf(tokens)].is(Tag::Noun) &&
           (next.text.empty() || next.is(Tag::Relative, Tag::Preposition, Tag::Infinitive, Tag::Pronoun) ||
            next.isVerb(Inflection::Participle));
}

} // namespace

Sentence completed(Sentence sentence) {
    Clause& clause = sentence.clauses.front();
    if (!clause.isTensed()) {
        clause.helpers = Tokens{formOfBe(isPlural(clause.subject), false)} + clause.helpers;
    }
    return sentence;
}

Rewording asScene(const Tokens& tokens) {
    std::optional<Sentence> sentence = sentenceOf(tokens);
    if (!sentence) {
        return isPlainNounPhrase(tokens) ? Rewording(tokens) : std::nullopt;
    }
    Clause& first = sentence->clauses.front();
    const bool alone = std::none_of(sentence->clauses.begin() + 1, sentence->clauses.end(),
                                    [](const Clause& clause) { return clause.isMain; });
    const Token head = tokenAt(first.subject, headOf(first.subject));
    if (!sentence->lead.empty() || isListed("moment", head.lemma) || head.lemma == "camera" ||
        tokenAt(first.adverbs(), 0).isAnyOf({"then", "also", "now"})) {
        return std::nullopt;
    }
    if (first.subject.front().text == "there" ||
        (first.subject.front().text == "we" && first.verb.lemma == "see") ||
        (first.subject.back().text == "this" && first.verb.isBe())) {
        const Token& next = tokenAt(first.rest, subjectEnd(first.rest, 0));
        return alone && headOf(first.rest) >= 0 && !next.isTensed()
                   ? Rewording(first.rest + sentence->tokens(1))
                   : std::nullopt;
    }
    if (alone && first.isPassive() && isListed("framing", first.verb.lemma) && first.rest.empty()) {
        return asObject(first.subject) + sentence->tokens(1);
    }
    for (Clause& clause : sentence->clauses) {
        if (clause.isMain &&
            (clause.subject.empty() || !clause.subject.front().isAnyOf({"we", "there", "it", "this"})) &&
            makeParticipial(clause)) {
            continue;
        }
        if (clause.isMain || clause.isPast()) {
            return std::nullopt;
        }
    }
    return sentence->tokens();
}

Rewording toOtherAspect(const Sentence& sentence) {
    Sentence other = completed(sentence);
    const Clause first = other.clauses.front();
    if (tokenAt(other.lead, 0).is(Tag::Verb, Tag::Subordinator)) {
        return std::nullopt;
    }
    bool plural = false;
    for (Clause& clause : other.clauses) {
        if (!clause.isMain) {
            continue;
        }
        plural = clause.subject.empty() ? plural : clause.hasPluralSubject();
        if (first.isSimple() && clause.isSimple() && !isListed("no-progressive", clause.verb.lemma)) {
            clause.helpers = (clause.subject.empty() ? Tokens() : Tokens{formOfBe(plural, clause.isPast())}) +
                             clause.helpers;
            clause.verb = reinflected(clause.verb, Inflection::Ing);
        } else if (first.isProgressive() && clause.isProgressive()) {
            clause.helpers = clause.adverbs();
            clause.verb = reinflected(clause.verb, first.isPast() ? Inflection::Past
                                                   : plural       ? Inflection::Base
                                                                  : Inflection::S);
        } else {
            return std::nullopt;
        }
    }
    return other.tokens();
}

Rewording toPast(const Sentence& sentence) {
    Sentence past = completed(sentence);
    for (Clause& clause : past.clauses) {
        const auto auxiliary = std::ranges::find(clause.helpers, Tag::Auxiliary, &Token::tag);
        Token& carrier = auxiliary != clause.helpers.end() ? *auxiliary : clause.verb;
        const auto isTensed = [](const Token& token) { return token.isTensed(); };
        if (clause.isPast() || std::ranges::any_of(clause.subject + clause.rest, isTensed) ||
            std::ranges::any_of(past.lead, isTensed) || (carrier.is(Tag::Auxiliary) && !carrier.isBe())) {
            return std::nullopt;
        }
        if (carrier.isTensed()) {
            carrier = carrier.isBe() ? formOfBe(carrier.text == "are", true)
                                     : reinflected(carrier, Inflection::Past);
        }
    }
    return past.tokens();
}

Rewording toActionNoun(const Sentence& sentence) {
    const Clause& clause = sentence.clauses.front();
    if (sentence.clauses.size() > 1 || !sentence.lead.empty() || !toPassive(sentence) ||
        !clause.adverbs().empty() || objectEnd(clause.rest, 0) != std::ssize(clause.rest) ||
        !clause.rest.front().is(Tag::Determiner, Tag::Noun) || isListed("stative", clause.verb.lemma) ||
        isListed("framing", clause.verb.lemma) || clause.subject.front().is(Tag::Pronoun)) {
        return std::nullopt;
    }
    return phrase("the") + Tokens{reinflected(clause.verb, Inflection::Ing)} + phrase("of") + clause.rest +
           phrase("by") + clause.subject;
}

} // namespace paralens
