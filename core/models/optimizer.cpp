#include "models/optimizer.h"

namespace paralens {

Optimizer::Optimizer(const std::vector<at::Tensor>& parameters, double learningRate, double weightDecay)
    : m_learningRate(learningRate), m_weightDecay(weightDecay) {
    for (const at::Tensor& parameter : parameters) {
        m_slots.push_back({parameter, at::zeros_like(parameter), at::zeros_like(parameter),
                           at::zeros({1}, parameter.options().requires_grad(false))});
    }
}

void Optimizer::step(double rateFactor, const std::optional<at::Tensor>& gradientDivisor) {
    const at::NoGradGuard noGradients;
    std::vector<at::Tensor> parameters;
    std::vector<at::Tensor> gradients;
    std::vector<at::Tensor> means;
    std::vector<at::Tensor> meanSquares;
    std::vector<at::Tensor> steps;
    for (Slot& slot : m_slots) {
        if (const at::Tensor gradient = std::exchange(slot.parameter.mutable_grad(), {});
            gradient.defined() && rateFactor > 0) {
            parameters.push_back(slot.parameter);
            gradients.push_back(gradient.contiguous());
            means.push_back(slot.mean);
            meanSquares.push_back(slot.meanSquare);
            steps.push_back(slot.steps.add_(1));
        }
    }
    if (!parameters.empty()) {
        at::_fused_adamw_(parameters, gradients, means, meanSquares, {}, steps, m_learningRate * rateFactor,
                          0.9, 0.999, m_weightDecay, 1e-8, false, false, gradientDivisor, {});
    }
}

std::vector<at::Tensor> Optimizer::state() const {
    std::vector<at::Tensor> tensors;
    for (const Slot& slot : m_slots) {
        tensors.insert(tensors.end(), {slot.mean, slot.meanSquare, slot.steps});
    }
    return tensors;
}

} // namespace paralens
