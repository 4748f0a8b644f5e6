#pragma once

#include <memory>
#include <vector>

namespace at {
class Tensor;
}
namespace torch::optim {
class AdamW;
}

namespace paralens {

/// AdamW, behind a header that does not bring in LibTorch's slow C++ front end.
class Optimizer {
public:
    Optimizer(const std::vector<at::Tensor>& parameters, double learningRate);
    ~Optimizer();

    void minimize(const at::Tensor& loss);

private:
    std::unique_ptr<torch::optim::AdamW> m_adam;
};

} // namespace paralens
