#pragma once

#include "language/grammar/token.h"
#include "language/grammar/tree.h"

namespace paralens {

/// A constituent tree from the tags alone, for a text that link-grammar cannot parse.
Tree shallowTree(const Tokens& tokens);

} // namespace paralens
