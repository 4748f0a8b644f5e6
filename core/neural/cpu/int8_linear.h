#pragma once

#include "neural/cpu/kernels.h"
#include "neural/detail/activation.h"

#include <ATen/ATen.h>

namespace paralens::cpu {

/// A linear layer that multiplies bytes, with a scale for each token and for each output.
///
/// A few channels of a transformer are hundreds of times larger than the rest, and would leave them no
/// levels. So inputs and weights are both rotated by a Hadamard matrix first. That keeps every product,
/// spreads each large value over 64 channels, and needs no calibration data.
class Int8Linear {
public:
    Int8Linear(const at::Tensor& weight, const std::optional<at::Tensor>& bias);
    /// From fp32 to fp32.
    at::Tensor operator()(const at::Tensor& input, Activation activation) const;

private:
    Panel panel(long index) const;

    long m_inputs;
    long m_outputs;
    long m_depth;
    at::Tensor m_weights;
    at::Tensor m_offsets;
    at::Tensor m_steps;
    at::Tensor m_bias;
};

} // namespace paralens::cpu
