#pragma once

#include "metrics/conventions.h"

namespace paralens {

/// As in QVHighlights: the first ten spans, taken by score, each matched to at most one true span; the area
/// under the interpolated precision-recall curve, averaged over IoU 0.5 to 0.95 in steps of 0.05.
double averagePrecision(std::span<const ScoredSpan> predicted, std::span<const Span> truth,
                        const Conventions& conventions);

} // namespace paralens
