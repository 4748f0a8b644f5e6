#pragma once

#include "neural/detail/tensors.h"

namespace paralens {

/// AdamW, in one fused pass over each tensor.
class Optimizer {
public:
    Optimizer(const std::vector<at::Tensor>& parameters, double learningRate, double weightDecay = 0.01);

    /// Uses up the parameters' gradients, which are first divided by `gradientDivisor` if there is one.
    void step(double rateFactor = 1, const std::optional<at::Tensor>& gradientDivisor = {});
    /// The moments and counts of steps. They share this optimizer's memory.
    std::vector<at::Tensor> state() const;

private:
    struct Slot {
        at::Tensor parameter;
        at::Tensor mean;
        at::Tensor meanSquare;
        at::Tensor steps;
    };

    std::vector<Slot> m_slots;
    double m_learningRate;
    double m_weightDecay;
};

} // namespace paralens
