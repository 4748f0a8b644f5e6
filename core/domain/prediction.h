#pragma once

#include "domain/span.h"

#include <vector>

namespace paralens {

/// Where a model puts a text in a video.
struct Grounding {
    Span span;
    std::vector<float> frameLogits; ///< one for each bin of the video's features
};

struct ScoredSpan {
    Span span;
    double score = 0;
    bool operator==(const ScoredSpan&) const = default;
};

} // namespace paralens
