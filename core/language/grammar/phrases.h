#pragma once

#include "language/grammar/token.h"

namespace paralens {

// Each of these gives the index after a phrase that starts at `from`, or `from` if none starts there.

/// "the red door of the barn"
int nounPhraseEnd(const Tokens& tokens, int from);
/// "a cup and a plate"
int objectEnd(const Tokens& tokens, int from);
/// "a man in a hat and a boy"
int subjectEnd(const Tokens& tokens, int from);

/// The noun or pronoun that the phrase at `from` is about: "men" in "a group of men". -1 if there is none.
int headOf(const Tokens& tokens, int from = 0);
bool isPlural(const Tokens& nounPhrase);
bool isAnimate(const Token& token);
bool isPerson(const Token& token);
/// Whether it holds "his", "it", "each other" or the like, which need something said before them.
bool refersBack(const Tokens& tokens);

/// With a pronoun in the case of a subject, or of an object.
Tokens asSubject(Tokens nounPhrase);
Tokens asObject(Tokens nounPhrase);

/// What follows a verb.
struct Complement {
    int particle = -1;
    int objectFrom = 0;
    int objectUntil = 0;
    int next = 0; ///< the first token after both

    bool hasObject() const { return objectUntil > objectFrom; }
};
/// `from` is the index after the verb.
Complement complementAt(const Tokens& tokens, int from);

} // namespace paralens
