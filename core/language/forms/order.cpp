#include "language/forms/constructions.h"
#include "language/grammar/phrases.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

namespace paralens {
namespace {

Tokens fronted(const Tokens& opening, const Tokens& rest) {
    return withoutEdgeCommas(opening) + phrase(",") + withoutEdgeCommas(rest);
}

/// Whether the phrase that `index` opens says where or when the clause happens, rather than completing its
/// verb or describing a noun.
bool isSetting(const Clause& clause, int index) {
    const Tokens& rest = clause.rest;
    const Token& preposition = rest[index];
    const Token& head = tokenAt(rest, headOf(rest, index + 1));
    const Token& before = tokenAt(rest, index - 1);
    if (!preposition.is(Tag::Preposition) || before.is(Tag::Pronoun) || !head.is(Tag::Noun) ||
        before.is(Tag::Preposition, Tag::Particle, Tag::Conjunction, Tag::Adverb, Tag::Comma) ||
        (before.is(Tag::Verb) && !isListed("posture", before.lemma)) ||
        (index == 0 && preposition.text == "at" && !isListed("posture", clause.verb.lemma)) ||
        clause.verb.isBe() || wordnet::isKindOf(head.lemma, "clothing") || isListed("colour", head.text) ||
        isListed("bare", head.lemma)) {
        return false;
    }
    const bool isPlace = isListed("place", head.lemma) || wordnet::isKindOf(head.lemma, "room");
    const bool rightAfterVerb = index == 0 || complementAt(rest, 0).next == index;
    if (preposition.isAnyOf({"in", "on", "at"}) && !isPlace) {
        return rightAfterVerb && preposition.text != "at" && isListed("posture", clause.verb.lemma) &&
               wordnet::isFilmable(head.lemma, Tag::Noun);
    }
    const bool underOtherVerb =
        std::any_of(rest.begin() + 1, rest.begin() + std::max(index, 1),
                    [](const Token& token) { return token.is(Tag::Verb, Tag::Auxiliary, Tag::Relative); });
    return !underOtherVerb &&
           (rightAfterVerb || (isPlace && preposition.isAnyOf({"in", "at", "inside", "on"})) ||
            preposition.isAnyOf({"during", "in front of"}));
}

/// Fronts a closing phrase whose preposition is listed under `label`.
Rewording frontPhrase(const Sentence& sentence, const std::string& label) {
    Sentence rest = completed(sentence);
    // In "stands and talks in a garden", the place is that of both.
    const bool shared = rest.clauses.size() == 2 && rest.clauses[0].rest.empty() &&
                        rest.clauses[1].subject.empty() && rest.clauses[1].isLinkedBy({"and"}) &&
                        !rest.clauses[1].isLinkedBy({"then"});
    Clause& clause = rest.clauses[shared ? 1 : 0];
    for (int index = 0; sentence.lead.empty() && index < std::ssize(clause.rest); ++index) {
        const int end = subjectEnd(clause.rest, index + 1);
        const Tokens place = slice(clause.rest, index, end);
        const bool closes =
            end == std::ssize(clause.rest) || (index == 0 && clause.rest[end].isVerb(Inflection::Ing) &&
                                               isListed("posture", clause.verb.lemma));
        const bool onlyPlace = std::ranges::none_of(place, [](const Token& token) {
            return token.isAnyOf({"to", "for", "about", "by", "as", "from"});
        });
        if (closes && onlyPlace && isListed(label, clause.rest[index].text) && isSetting(clause, index) &&
            (!refersBack(place) || rest.clauses.front().subject.front().is(Tag::Pronoun))) {
            clause.rest = slice(clause.rest, 0, index) + slice(clause.rest, end);
            return fronted(place, rest.tokens());
        }
    }
    return std::nullopt;
}

/// After "sitting outside on a bench", at the start of a verb's complement.
int placesEnd(const Tokens& rest) {
    int index = tokenAt(rest, 0).isVerb(Inflection::Ing) && isListed("posture", rest.front().lemma) ? 1 : 0;
    while (tokenAt(rest, index).is(Tag::Particle, Tag::Adverb)) {
        ++index;
    }
    return tokenAt(rest, index).is(Tag::Preposition) ? subjectEnd(rest, index + 1) : 0;
}

bool isOngoing(const Clause& clause) {
    return clause.isProgressive() || clause.verb.isBe() || isListed("stative", clause.verb.lemma);
}

/// Whether the sentence is "one does this, and then another does that".
bool isSequenceOfTwo(const Sentence& sentence) {
    if (sentence.clauses.size() < 2 || !sentence.lead.empty()) {
        return false;
    }
    const Clause& second = sentence.clauses[1];
    return second.isMain && !second.subject.empty() && !second.isLinkedBy({"but", "or"}) &&
           sentence.clauses[0].isTensed() &&
           (second.isLinkedBy({"then"}) || tokenAt(second.adverbs(), 0).text == "then" ||
            (second.isSimple() && sentence.clauses[0].isSimple() &&
             isListed("brief", sentence.clauses[0].verb.lemma)));
}

Tokens withoutThen(Tokens tokens) {
    std::erase_if(tokens, [](const Token& token) { return token.text == "then"; });
    return tokens;
}

Tokens asGerund(const Clause& clause) {
    return withoutThen(clause.adverbs()) + Tokens{reinflected(clause.verb, Inflection::Ing)} +
           withoutEdgeCommas(clause.rest);
}

/// Whether the first two clauses are things that one subject does.
bool opensWithTwoActions(const Sentence& sentence) {
    if (sentence.clauses.size() < 2) {
        return false;
    }
    const Clause& first = sentence.clauses[0];
    const Clause& second = sentence.clauses[1];
    return second.isMain && second.subject.empty() && !second.isLinkedBy({"but", "or"}) &&
           !isListed("framing", first.verb.lemma) && first.verb.lemma != "use" &&
           ((first.isSimple() && second.isSimple()) || (first.isProgressive() && second.isProgressive()));
}

/// The subject with its second action and all that follows.
Tokens fromSecondAction(const Sentence& sentence) {
    const Clause& first = sentence.clauses[0];
    const Clause& second = sentence.clauses[1];
    const bool firstHasThen = std::ranges::count(first.helpers, "then", &Token::text) > 0;
    return first.subject + (second.auxiliaries().empty() ? first.auxiliaries() : Tokens()) +
           phrase(firstHasThen ? "then" : "") + withoutThen(second.predicate()) + sentence.tokens(2);
}

bool isSequence(const Sentence& sentence) {
    const Clause& first = sentence.clauses[0];
    return sentence.clauses[1].isLinkedBy({"then"}) ||
           (first.isSimple() &&
            (isListed("brief", first.verb.lemma) ||
             (complementAt(first.rest, 0).particle >= 0 && !isListed("stative", first.verb.lemma) &&
              !tokenAt(first.rest, complementAt(first.rest, 0).particle)
                   .isAnyOf({"around", "along", "about"}))));
}

} // namespace

Rewording frontPlace(const Sentence& sentence) {
    return frontPhrase(sentence, "setting");
}

Rewording frontPath(const Sentence& sentence) {
    return sentence.clauses.size() == 1 ? frontPhrase(sentence, "path") : std::nullopt;
}

Rewording frontClause(const Sentence& sentence) {
    const std::size_t last = sentence.clauses.size() - 1;
    const Clause& clause = sentence.clauses[last];
    if (last == 0 || !clause.link.back().is(Tag::Subordinator) || withoutEdgeCommas(clause.link).size() > 1 ||
        clause.isLinkedBy({"so", "so that", "until"}) || (!clause.subject.empty() && !clause.isTensed())) {
        return std::nullopt;
    }
    const bool mentionsObject = std::ranges::any_of(
        clause.tokens(), [](const Token& token) { return token.isAnyOf({"it", "them"}); });
    const bool sameActor =
        std::all_of(sentence.clauses.begin() + 1, sentence.clauses.end() - 1,
                    [](const Clause& other) { return other.subject.empty() && !other.isLinkedBy({"then"}); });
    if (mentionsObject || !sameActor || sentence.lead.size() > 2) {
        return std::nullopt;
    }
    return sentence.lead + fronted(clause.tokens(), completed(sentence).tokens(0, last));
}

Rewording frontDescription(const Sentence& sentence) {
    Sentence rest = completed(sentence);
    Clause& clause = rest.clauses.front();
    const int end = nounPhraseEnd(clause.subject, 0);
    if (!sentence.lead.empty() || !isAnimate(tokenAt(clause.subject, headOf(clause.subject)))) {
        return std::nullopt;
    }
    Tokens description = slice(clause.subject, end);
    const bool worn = tokenAt(description, 0).text == "in" &&
                      wordnet::isKindOf(tokenAt(description, headOf(description, 1)).lemma, "clothing");
    const bool oneActor = std::ranges::none_of(description, isAnimate);
    if (oneActor && (worn || tokenAt(description, 0).is(Tag::Verb)) && clause.subject.front().text != "the") {
        clause.subject = slice(clause.subject, 0, end);
        return fronted(phrase(worn ? "dressed" : "") + description, rest.tokens());
    }
    // "A man sits on a bench reading" has a second action without a link.
    const int comma =
        static_cast<int>(std::ranges::find(clause.rest, Tag::Comma, &Token::tag) - clause.rest.begin());
    const bool setOff = tokenAt(clause.rest, comma + 1).isVerb(Inflection::Ing) &&
                        std::ranges::count(clause.rest, Tag::Verb, &Token::tag) == 1;
    const int gerund = setOff ? comma + 1 : placesEnd(clause.rest);
    if (gerund > 1 && tokenAt(clause.rest, gerund).isVerb(Inflection::Ing) && rest.clauses.size() == 1 &&
        (setOff || ((isListed("posture", clause.verb.lemma) || clause.verb.isBe() || clause.isPassive()) &&
                    std::ranges::none_of(slice(clause.rest, 0, gerund), isAnimate))) &&
        std::ranges::none_of(slice(clause.rest, gerund),
                             [](const Token& token) { return token.isAnyOf({"it", "them"}); })) {
        description = slice(clause.rest, gerund);
        clause.rest = slice(clause.rest, 0, gerund);
        return fronted(description, rest.tokens());
    }
    return std::nullopt;
}

Rewording postponeLead(const Sentence& sentence) {
    const Tokens lead = withoutEdgeCommas(sentence.lead);
    if (lead.size() < 3 || !lead.front().is(Tag::Preposition, Tag::Subordinator) ||
        sentence.clauses.size() > 1 || refersBack(sentence.tokens(0))) {
        return std::nullopt;
    }
    return sentence.tokens(0) + lead;
}

Rewording swapSimultaneous(const Sentence& sentence) {
    if (sentence.clauses.size() != 2 || sentence.lead.size() > 2) {
        return std::nullopt;
    }
    const Clause first = completed(sentence).clauses[0];
    const Clause& second = sentence.clauses[1];
    const bool bothOngoing =
        isOngoing(first) && isOngoing(second) && second.isLinkedBy({"and"}) && !second.isLinkedBy({"then"});
    if (!bothOngoing && !second.isLinkedBy({"while", "as", "whilst"})) {
        return std::nullopt;
    }
    const Tokens link = withoutEdgeCommas(second.link);
    if (!second.subject.empty()) {
        return second.isTensed() && !refersBack(second.tokens())
                   ? Rewording(sentence.lead + second.subject + second.predicate() + link +
                               withoutEdgeCommas(first.tokens()))
                   : std::nullopt;
    }
    const bool mentionsObject = std::ranges::any_of(
        second.rest, [](const Token& token) { return token.isAnyOf({"it", "them", "him"}); });
    const bool twoGerunds =
        std::ranges::any_of(second.rest, [](const Token& token) { return token.is(Tag::Conjunction); });
    if (mentionsObject || !second.isProgressive() || (!first.isSimple() && !first.isProgressive()) ||
        isListed("framing", first.verb.lemma) || twoGerunds) {
        return std::nullopt;
    }
    return sentence.lead + first.subject + Tokens{formOfBe(first.hasPluralSubject(), first.isPast())} +
           asGerund(second) + link + asGerund(first);
}

Rewording subordinateFirstEvent(const Sentence& sentence) {
    if (isSequenceOfTwo(sentence)) {
        const Clause& second = sentence.clauses[1];
        return fronted(phrase("after") + sentence.tokens(0, 1),
                       second.subject + withoutThen(second.predicate()) + sentence.tokens(2));
    }
    if (!opensWithTwoActions(sentence) || sentence.lead.size() > 2) {
        return std::nullopt;
    }
    const Clause& first = sentence.clauses[0];
    const bool lasting = first.isProgressive() || isListed("stative", first.verb.lemma);
    return sentence.lead + fronted(phrase(isSequence(sentence) ? "after"
                                          : lasting            ? "while"
                                                               : "") +
                                       asGerund(first),
                                   fromSecondAction(completed(sentence)));
}

Rewording postponeFirstEvent(const Sentence& sentence) {
    if (isSequenceOfTwo(sentence) && sentence.clauses.size() == 2 && !refersBack(sentence.tokens(1))) {
        return sentence.clauses[1].subject + withoutThen(sentence.clauses[1].predicate()) + phrase("after") +
               sentence.tokens(0, 1);
    }
    if (!opensWithTwoActions(sentence) || sentence.clauses.size() > 2 ||
        std::ranges::any_of(sentence.clauses[1].rest, [](const Token& token) {
            return token.isAnyOf({"it", "them", "him", "again"});
        })) {
        return std::nullopt;
    }
    const Clause& first = sentence.clauses[0];
    if (!isSequence(sentence) && !first.isProgressive() && !isListed("stative", first.verb.lemma)) {
        return std::nullopt;
    }
    return sentence.lead + fromSecondAction(completed(sentence)) +
           phrase(isSequence(sentence) ? "after" : "while") + asGerund(first);
}

Rewording frontLaterEvent(const Sentence& sentence) {
    const std::size_t last = sentence.clauses.size() - 1;
    const Clause& clause = sentence.clauses[last];
    const bool mentionsObject = std::ranges::any_of(clause.subject + clause.rest, [](const Token& token) {
        return token.isAnyOf({"it", "them", "him", "again", "back", "they"});
    });
    const bool oneActor = std::all_of(sentence.clauses.begin() + 1, sentence.clauses.end(),
                                      [](const Clause& other) { return other.subject.empty(); });
    if (last == 0 || !clause.isMain || !clause.isLinkedBy({"then"}) || mentionsObject ||
        !sentence.lead.empty() ||
        (clause.subject.empty() ? !oneActor || !(clause.isSimple() || clause.isProgressive())
                                : !clause.isTensed())) {
        return std::nullopt;
    }
    return fronted(
        phrase("before") + (clause.subject.empty() ? asGerund(clause) : clause.subject + clause.predicate()),
        completed(sentence).tokens(0, last));
}

Rewording invertAroundVerb(const Sentence& sentence) {
    const Clause clause = completed(sentence).clauses.front();
    const bool shown = clause.isPassive() && isListed("framing", clause.verb.lemma);
    const bool placed = clause.verb.isBe() && tokenAt(clause.rest, 0).is(Tag::Preposition);
    const bool posed = clause.isProgressive() && tokenAt(clause.rest, 0).is(Tag::Preposition) &&
                       !isListed("framing", clause.verb.lemma);
    if (sentence.clauses.size() > 1 || !sentence.lead.empty() || !(shown || placed || posed) ||
        refersBack(clause.rest) || clause.subject.front().is(Tag::Pronoun, Tag::Adverb) ||
        clause.helpers.size() > 1) {
        return std::nullopt;
    }
    return (placed ? Tokens() : Tokens{clause.verb}) + clause.rest + Tokens{clause.carrier()} +
           clause.subject;
}

} // namespace paralens
