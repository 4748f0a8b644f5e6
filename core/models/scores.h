#pragma once

#include "models/base_model.h"
#include "neural/detail/tensors.h"

namespace paralens {

/// What a model makes of some claims.
struct Scores {
    at::Tensor ofTargets; ///< one logit for each claim
    /// Claims by all that the model chooses among: spans, the batch's videos, or options. Two claims of one
    /// example have the same columns.
    std::function<at::Tensor()> ofChoices;
};

/// Stands in a row of logits where there is nothing to choose. Unlike minus infinity, it may be multiplied by
/// 0.
inline constexpr double kNoLogit = -1e4;

} // namespace paralens
