#pragma once

#include "language/grammar/token.h"

namespace paralens {

/// Settles what depends on the words that follow: joins compounds such as "living room", and tells particles
/// and subordinators from prepositions.
Tokens retagged(const Tokens& tokens);

} // namespace paralens
