#pragma once

#include <ATen/ATen.h>

namespace paralens {

/// Which positions a position may look at.
struct Visibility {
    std::optional<at::Tensor> isReal; ///< [batch, length]
    bool causal = false;
};

} // namespace paralens
