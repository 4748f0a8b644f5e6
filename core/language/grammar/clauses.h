#pragma once

#include "language/grammar/token.h"

#include <optional>

namespace paralens {

struct Clause {
    Tokens link;    ///< "and then", "while"
    Tokens subject; ///< empty if it is that of an earlier clause
    Tokens helpers; ///< the auxiliaries and adverbs before the verb
    Token verb;     ///< "be" where there is no other
    Tokens rest;
    bool isMain = true;

    Tokens predicate() const { return helpers + Tokens{verb} + rest; }
    Tokens tokens() const { return link + subject + predicate(); }

    Tokens auxiliaries() const;
    Tokens adverbs() const;
    /// The word that carries the tense; the verb itself in a fragment such as "a man running".
    Token carrier() const;
    bool isTensed() const { return carrier().isTensed(); }
    bool isPast() const { return carrier().inflection == Inflection::Past; }
    /// "opens", "opened"
    bool isSimple() const { return verb.is(Tag::Verb) && verb.isTensed() && auxiliaries().empty(); }
    /// "is opening", or just "opening"
    bool isProgressive() const;
    bool isPassive() const;
    bool isLinkedBy(std::initializer_list<std::string_view> words) const;
    /// By its verb where that shows it, else by its subject.
    bool hasPluralSubject() const;
};

/// A statement cut into clauses. Joining the parts gives its tokens back.
struct Sentence {
    Tokens lead; ///< what comes before the subject: "then", "in the end,"
    std::vector<Clause> clauses;

    Tokens tokens(std::size_t fromClause, std::size_t untilClause = 1000) const;
    Tokens tokens() const { return lead + tokens(0); }
};

/// None unless there is a subject with a verb.
std::optional<Sentence> sentenceOf(const Tokens& tokens);

Token formOfBe(bool plural, bool past);

} // namespace paralens
