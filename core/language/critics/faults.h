#pragma once

#include "language/grammar/token.h"

namespace paralens {

// What NLI misses. Each gives the reason to reject a rewrite, or an empty text.

/// A participant, a number or a negation that is lost or added, or a question that is no longer one.
std::string contentFault(const Tokens& anchor, const Tokens& rewrite);
/// A slip that needs no parser, and that the anchor does not make too.
std::string grammarFault(const Tokens& anchor, const Tokens& rewrite);

} // namespace paralens
