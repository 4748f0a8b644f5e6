#pragma once

#include "language/generators/draft.h"

namespace paralens {

/// Adds a negative for each component of `source`, which is the anchor or, for a question, its right answer.
/// The same change is then made in each positive, so that a positive meets only negatives of its own form.
void addNegatives(Draft& draft, const Analysis& source, EntailmentJudge& judge);

} // namespace paralens
