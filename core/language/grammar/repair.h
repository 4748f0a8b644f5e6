#pragma once

#include "language/grammar/token.h"

namespace paralens {

/// Mends the slips that annotators make most: "person they open door" becomes "a person opens the door".
Tokens repaired(Tokens tokens);

} // namespace paralens
