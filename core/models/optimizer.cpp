#include "models/optimizer.h"

#include <torch/optim/adamw.h>

namespace paralens {

Optimizer::Optimizer(const std::vector<at::Tensor>& parameters, double learningRate)
    : m_adam(std::make_unique<torch::optim::AdamW>(parameters, torch::optim::AdamWOptions(learningRate))) {}

Optimizer::~Optimizer() = default;

void Optimizer::minimize(const at::Tensor& loss) {
    m_adam->zero_grad();
    loss.backward();
    m_adam->step();
}

} // namespace paralens
