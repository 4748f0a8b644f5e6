#pragma once

#include "language/grammar/tag.h"
#include "language/grammar/tree.h"

#include <map>

namespace paralens {

struct LinkParse {
    Tree tree{"S"};                  ///< constituent labels, without the words
    std::map<std::size_t, Tag> tags; ///< of the content words that it placed, by byte offset
    bool complete = false;
};

/// Parses with link-grammar, leaving out a few words if it must. Safe from any thread.
LinkParse parseLinks(const std::string& sentence);

} // namespace paralens
