#include "neural/cuda/vetted_kernel.h"

namespace paralens::cuda {
namespace {

bool equalButForRounding(const at::Tensor& ours, const at::Tensor& plain) {
    const double tolerance = plain.scalar_type() == at::kFloat ? 1e-4 : 1e-2;
    return ours.sizes() == plain.sizes() &&
           at::allclose(ours.to(at::kFloat), plain.to(at::kFloat), tolerance, tolerance);
}

} // namespace

std::vector<at::Tensor> VettedKernel::operator()(const Run& kernel, const Run& twin) {
    if (!m_agrees.value_or(true)) {
        return twin();
    }
    std::vector<at::Tensor> ours = kernel();
    if (!m_agrees || ours.empty()) {
        // The twin may work in place, so it comes second.
        std::vector<at::Tensor> plain = twin();
        m_agrees = std::ranges::equal(ours, plain, equalButForRounding);
        if (!isTrusted()) {
            return plain;
        }
    }
    return ours;
}

} // namespace paralens::cuda
