#pragma once

#include "language/grammar/tree.h"

#include <optional>

namespace paralens {

struct LinkParse {
    Tree tree; ///< constituent labels, without the words
    int unlinkedWords = 0;
};

/// Parses with link-grammar, leaving out a few words if it must. None if that is not enough. Safe from any
/// thread.
std::optional<LinkParse> parseLinks(const std::string& sentence);

} // namespace paralens
