#pragma once

#include "domain/prediction.h"

#include <span>

namespace paralens {

/// The span that stands out in a curve of frame scores. It grows from the peak of the lightly smoothed curve,
/// each way as far as adds area above the level halfway between the curve's floor and its top. Scores are
/// compared only with each other, because their absolute level says little. A flat curve gives the whole
/// video.
Span findSpan(std::span<const float> scores, std::span<const Span> bins);

/// findSpan, and then the same again with what was found lowered to the curve's bottom. Each span's score is
/// its peak. There is at least one.
std::vector<ScoredSpan> findSpans(std::span<const float> scores, std::span<const Span> bins,
                                  std::size_t count);

} // namespace paralens
