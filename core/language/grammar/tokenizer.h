#pragma once

#include "language/grammar/token.h"

namespace paralens {

/// Splits a text, without its final stop. Function words get their usual class, and the rest Tag::Other.
Tokens tokenized(const std::string& text);

} // namespace paralens
