#include "language/grammar/clauses.h"

#include "language/grammar/phrases.h"
#include "language/grammar/word_lists.h"

namespace paralens {
namespace {

int afterAdverbs(const Tokens& tokens, int index) {
    while (tokenAt(tokens, index).is(Tag::Adverb) ||
           (tokenAt(tokens, index).isAnyOf({"all", "both"}) &&
            tokenAt(tokens, index + 1).is(Tag::Verb, Tag::Auxiliary))) {
        ++index;
    }
    return index;
}

int leadEnd(const Tokens& tokens) {
    int index = 0;
    while (tokenAt(tokens, index).is(Tag::Adverb, Tag::Conjunction, Tag::Comma) &&
           tokens[index].text != "there") {
        ++index;
    }
    const Token& first = tokenAt(tokens, index);
    if (first.is(Tag::Preposition, Tag::Subordinator, Tag::Verb, Tag::Infinitive)) {
        const auto comma = std::find_if(tokens.begin() + index, tokens.end(),
                                        [](const Token& token) { return token.is(Tag::Comma); });
        if (comma != tokens.end()) {
            return static_cast<int>(comma - tokens.begin()) + 1;
        }
        return first.is(Tag::Preposition) ? nounPhraseEnd(tokens, index + 1) : index;
    }
    return index;
}

/// Where the predicate starts of the subject at `from`, or -1.
int predicateStart(const Tokens& tokens, int from) {
    int fragment = -1;
    int relatives = 0;
    for (int index = from; index < std::ssize(tokens); ++index) {
        const Token& token = tokens[index];
        const Token& before = tokenAt(tokens, index - 1);
        const bool linked = before.is(Tag::Conjunction, Tag::Comma) || before.text == "then";
        if (token.is(Tag::Subordinator) || (fragment >= 0 && linked && token.isTensed()) ||
            (fragment >= 0 && token.is(Tag::Conjunction) &&
             tokenAt(tokens, subjectEnd(tokens, index + 1)).isTensed() &&
             isAnimate(tokenAt(tokens, headOf(tokens, index + 1))))) {
            break;
        }
        if (token.is(Tag::Relative)) {
            ++relatives;
        } else if (token.isTensed() && !before.is(Tag::Infinitive, Tag::Auxiliary, Tag::Conjunction) &&
                   relatives-- == 0) {
            return before.is(Tag::Pronoun) && index - 1 > from && fragment >= 0 ? fragment : index;
        } else if (token.inflection == Inflection::Ing && relatives == 0 &&
                   !before.is(Tag::Auxiliary, Tag::Preposition) &&
                   (fragment < 0 || (tokens[fragment].lemma == "wear" && !linked))) {
            fragment = index;
        }
    }
    return fragment;
}

/// Reads a clause's subject, helpers and verb, and gives the index after them.
int readOpening(const Tokens& tokens, int from, int predicate, Clause& clause) {
    int helpers = predicate;
    while (helpers > from && afterAdverbs(tokens, helpers - 1) >= predicate &&
           tokens[helpers - 1].text != "there") {
        --helpers;
    }
    int verb = predicate;
    while (tokens[verb].is(Tag::Auxiliary) &&
           tokenAt(tokens, afterAdverbs(tokens, verb + 1)).is(Tag::Verb, Tag::Auxiliary)) {
        verb = afterAdverbs(tokens, verb + 1);
    }
    clause.subject = slice(tokens, from, helpers);
    clause.helpers = slice(tokens, helpers, verb);
    clause.verb = tokens[verb];
    return verb + 1;
}

int linkEnd(const Tokens& tokens, int index) {
    while (tokenAt(tokens, index).is(Tag::Comma, Tag::Conjunction) || tokenAt(tokens, index).text == "then") {
        ++index;
    }
    return index + (tokenAt(tokens, index).is(Tag::Subordinator) ? 1 : 0);
}

/// Where the predicate starts of a clause whose link ends at `from`, or -1 if it opens none.
int linkedPredicateStart(const Tokens& tokens, int from, const Sentence& sentence) {
    const Clause& last = sentence.clauses.back();
    const bool subordinate = tokens[from - 1].is(Tag::Subordinator);
    if (const int start = afterAdverbs(tokens, from); tokenAt(tokens, start).is(Tag::Verb, Tag::Auxiliary)) {
        const Token& verb = tokens[start];
        const bool afterInfinitive =
            std::ranges::any_of(last.rest, [](const Token& token) { return token.is(Tag::Infinitive); });
        const bool parallel = verb.isTensed() ? verb.inflection != Inflection::Base || verb.isBe() ||
                                                    (!afterInfinitive && sentence.clauses.front().isTensed())
                                              : last.isMain && verb.inflection == last.verb.inflection;
        return subordinate || parallel ? start : -1;
    }
    const int start =
        afterAdverbs(tokens, tokenAt(tokens, from).text == "there" ? from : subjectEnd(tokens, from));
    if (subordinate) {
        return start > from ? predicateStart(tokens, from) : -1;
    }
    // In "a cup and a plate are shown" the link is inside a subject, but there the verb has not come yet.
    return start > from && tokenAt(tokens, start).isTensed() ? start : -1;
}

} // namespace

Tokens Clause::auxiliaries() const {
    Tokens found = helpers;
    std::erase_if(found, [](const Token& token) { return !token.is(Tag::Auxiliary); });
    return found;
}

Tokens Clause::adverbs() const {
    Tokens found = helpers;
    std::erase_if(found, [](const Token& token) { return token.is(Tag::Auxiliary); });
    return found;
}

Token Clause::carrier() const {
    return (auxiliaries() + Tokens{verb}).front();
}

bool Clause::isProgressive() const {
    const Tokens all = auxiliaries();
    return verb.isVerb(Inflection::Ing) && (all.empty() || (all.size() == 1 && all.front().isBe()));
}

bool Clause::isPassive() const {
    const Tokens all = auxiliaries();
    return verb.isVerb(Inflection::Participle) && !all.empty() && all.front().isBe();
}

bool Clause::isLinkedBy(std::initializer_list<std::string_view> words) const {
    return std::ranges::any_of(link, [&](const Token& token) { return token.isAnyOf(words); });
}

bool Clause::hasPluralSubject() const {
    const Token word = carrier();
    if (word.inflection == Inflection::S || word.text == "was") {
        return false;
    }
    return word.isAnyOf({"are", "were"}) || (word.isVerb(Inflection::Base) && word.text != "put") ||
           isPlural(subject);
}

Tokens Sentence::tokens(std::size_t fromClause, std::size_t untilClause) const {
    Tokens all;
    for (std::size_t index = fromClause; index < std::min(untilClause, clauses.size()); ++index) {
        all = all + clauses[index].tokens();
    }
    return all;
}

std::optional<Sentence> sentenceOf(const Tokens& tokens) {
    const int from = leadEnd(tokens);
    const int predicate = predicateStart(tokens, from);
    if (predicate <= from || (nounPhraseEnd(tokens, from) == from && tokens[from].text != "there")) {
        return std::nullopt;
    }
    Sentence sentence{slice(tokens, 0, from), {Clause()}};
    for (int index = readOpening(tokens, from, predicate, sentence.clauses.back());
         index < std::ssize(tokens);) {
        const int end = linkEnd(tokens, index);
        const int next = end > index ? linkedPredicateStart(tokens, end, sentence) : -1;
        if (next < 0) {
            sentence.clauses.back().rest.push_back(tokens[index++]);
            continue;
        }
        Clause clause{.link = slice(tokens, index, end)};
        index = readOpening(tokens, end, next, clause);
        const Clause& last = sentence.clauses.back();
        clause.isMain = !clause.link.back().is(Tag::Subordinator) && (last.isMain || !last.isTensed());
        sentence.clauses.push_back(clause);
    }
    return sentence;
}

Token formOfBe(bool plural, bool past) {
    return functionWord(past ? (plural ? "were" : "was") : (plural ? "are" : "is"));
}

} // namespace paralens
