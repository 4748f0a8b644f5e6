#pragma once

#include "language/grammar/token.h"

#include <map>
#include <span>

namespace paralens {

/// What takes the place of some tokens, by their index.
using Edit = std::map<int, Tokens>;

/// A word or phrase that can stand for a token.
struct Substitute {
    std::string lemma;
    int alsoReplaces = -1; ///< the particle or preposition that belongs to a verb
};

/// Puts the substitute in the token's inflection, and mends the articles and particles around it.
Edit substitution(const Tokens& tokens, int index, const Substitute& substitute);
/// Of two edits that touch the same token, the earlier is made.
Tokens edited(const Tokens& tokens, std::span<const Edit> edits);

} // namespace paralens
