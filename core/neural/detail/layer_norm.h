#pragma once

#include "neural/detail/checkpoint.h"

namespace paralens {

struct LayerNorm {
    at::Tensor weight;
    at::Tensor bias;
    double epsilon = 0;

    static LayerNorm load(Checkpoint& checkpoint, const std::string& prefix, double epsilon) {
        return {checkpoint.tensor(prefix + ".weight", at::kFloat),
                checkpoint.tensor(prefix + ".bias", at::kFloat), epsilon};
    }
    /// Works in fp32 whatever it is given: this is where bf16 would lose the most.
    at::Tensor operator()(const at::Tensor& input) const {
        return at::layer_norm(input.to(at::kFloat), weight.sizes(), weight, bias, epsilon);
    }
};

} // namespace paralens
