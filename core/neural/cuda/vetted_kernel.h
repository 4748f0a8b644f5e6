#pragma once

#include <ATen/ATen.h>

#include <functional>

namespace paralens::cuda {

/// Lets a kernel of ours run only after it has agreed with its plain twin on this GPU, on its first real
/// input.
class VettedKernel {
public:
    /// A kernel that cannot run gives no tensors.
    using Run = std::function<std::vector<at::Tensor>()>;

    std::vector<at::Tensor> operator()(const Run& kernel, const Run& twin);
    bool isTrusted() const { return m_agrees.value_or(false); }

private:
    std::optional<bool> m_agrees;
};

} // namespace paralens::cuda
