#pragma once

#include "language/grammar/edit.h"

namespace paralens {

/// What means the same as the token where it stands: by synonyms.txt, or else by WordNet.
std::vector<Substitute> synonymsAt(const Tokens& tokens, int index);

struct Contrasts {
    std::string rule; ///< "antonym", "sibling" or "unrelated"
    std::vector<Substitute> substitutes;
    bool isLastResort = false; ///< too loosely related to make a hard negative
};
/// What could be filmed in the token's place and is something else: by contrasts.txt, or else by WordNet.
/// The sharpest come first.
std::vector<Contrasts> contrastsAt(const Tokens& tokens, int index);

/// Whether synonyms.txt pairs the two in any context.
bool areListedSynonyms(const std::string& lemma, const std::string& other, Tag tag);
/// Whether contrasts.txt knows the noun as one that takes "a".
bool isCountable(const std::string& lemma);

} // namespace paralens
