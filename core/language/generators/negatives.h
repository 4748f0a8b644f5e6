#pragma once

#include "language/grammar/analysis.h"
#include "language/networks.h"

namespace paralens {

/// Adds a negative for each component of `source`, which is the anchor or, for a question, its right answer.
/// The same change is then made in each kept positive, so that a positive meets only negatives of its own
/// form.
void addNegatives(VariantSet& set, const Analysis& source, const LanguageNetworks& networks,
                  double maxEntailment);

} // namespace paralens
