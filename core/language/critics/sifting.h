#pragma once

#include "domain/variant.h"
#include "language/settings.h"

namespace paralens {

/// O1, O2 and O3: gives each scored positive its reason for rejection, or none.
void siftPositives(VariantSet& set, const CriticThresholds& thresholds, Critics critics);

/// Decides from the stored scores what is kept, and sets the weights, the clusters and the shortfall. It runs
/// no network, and may be repeated with other thresholds.
void sift(VariantSet& set, const RewriteSettings& settings);

/// Takes out the negatives that have the form of a rejected positive, or only repeat another.
VariantSet withoutSpareNegatives(VariantSet set);

} // namespace paralens
