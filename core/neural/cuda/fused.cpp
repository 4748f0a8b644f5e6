#include "neural/cuda/fused.h"

#include "neural/cuda/launches.h"

namespace paralens::cuda {
namespace {

using Tensors = std::vector<at::Tensor>;

#ifdef PARALENS_CUDA_KERNELS
constexpr bool kHasKernels = true;
#else
constexpr bool kHasKernels = false;
#endif

template <class Work>
Tensors launched(const Work& work, const Tensors& outputs) {
    if constexpr (kHasKernels) {
        if (launch(work)) {
            return outputs;
        }
    }
    return {};
}

} // namespace

bool kernelsAreBuilt() {
    return kHasKernels;
}

at::Tensor addAndNorm(VettedKernel& kernel, at::Tensor& hidden, const at::Tensor& change,
                      const LayerNorm& norm, bool normReplaces) {
    const auto twin = [&] {
        const at::Tensor normed = norm(hidden.add_(change));
        return Tensors{normReplaces ? normed : hidden, normed.to(change.scalar_type())};
    };
    const auto fused = [&] {
        const Tensors outputs{at::empty_like(hidden), at::empty_like(change)};
        const long width = hidden.size(-1);
        return launched(
            AddAndNorm{hidden.const_data_ptr<float>(), change.const_data_ptr(), outputs[0].data_ptr<float>(),
                       outputs[1].data_ptr(), norm.weight.const_data_ptr<float>(),
                       norm.bias.const_data_ptr<float>(), hidden.numel() / width, static_cast<int>(width),
                       static_cast<float>(norm.epsilon), normReplaces},
            outputs);
    };
    const bool fits = hidden.is_cuda() && change.scalar_type() == at::kBFloat16 &&
                      hidden.sizes() == change.sizes() && hidden.is_contiguous() && change.is_contiguous() &&
                      norm.weight.numel() == hidden.size(-1) && norm.bias.numel() == hidden.size(-1);
    const Tensors results = fits ? kernel(fused, twin) : twin();
    hidden = results[0];
    return results[1];
}

at::Tensor cutPatches(VettedKernel& kernel, const at::Tensor& pixels, const Patching& patching) {
    const long size = patching.patchSize;
    const auto twin = [&] {
        return Tensors{at::addcmul(patching.shift, pixels.to(at::kFloat), patching.scale)
                           .to(patching.type)
                           .unfold(1, size, size)
                           .unfold(2, size, size)
                           .permute({0, 1, 2, 4, 5, 3})
                           .reshape({pixels.size(0), -1, size * size * 3})};
    };
    const auto fused = [&] {
        const long across = pixels.size(1) / size;
        const at::Tensor patches = at::empty({pixels.size(0), across * across, size * size * 3},
                                             pixels.options().dtype(patching.type));
        return launched(
            CutPatches{pixels.const_data_ptr<std::uint8_t>(), patching.scale.const_data_ptr<float>(),
                       patching.shift.const_data_ptr<float>(), patches.data_ptr(), patches.numel(),
                       static_cast<int>(pixels.size(1)), static_cast<int>(size)},
            {patches});
    };
    const bool fits = pixels.is_cuda() && patching.type == at::kBFloat16 && pixels.is_contiguous() &&
                      size > 0 && pixels.size(1) == pixels.size(2) && patching.scale.numel() == 3 &&
                      patching.shift.numel() == 3;
    return (fits ? kernel(fused, twin) : twin())[0];
}

} // namespace paralens::cuda
