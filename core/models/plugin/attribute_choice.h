#pragma once

#include "domain/variant.h"
#include "models/base_model.h"

namespace paralens {

/// It looks at the true video, so it serves training and display, and must never reach scoring.
struct AttributeChoice {
    std::vector<std::optional<double>> logits; ///< for each attribute; none where a critic removed it
    std::vector<int> chosen;                   ///< for each cluster, the attribute closest to the video
};

AttributeChoice chooseAttributes(const ClaimScorer& score, const std::optional<Span>& span,
                                 const std::vector<Attribute>& attributes);

} // namespace paralens
