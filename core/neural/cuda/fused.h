#pragma once

#include "neural/cuda/vetted_kernel.h"
#include "neural/detail/layer_norm.h"

/// Steps that take LibTorch several passes over memory, and a kernel of ours one. Each runs anywhere: the
/// kernel serves bf16 on a GPU, and its plain twin all else.
namespace paralens::cuda {

bool kernelsAreBuilt();

/// Adds `change` to the fp32 stream `hidden` and gives the norm of the sum, in the type of `change`. With
/// `normReplaces`, the stream becomes that norm.
at::Tensor addAndNorm(VettedKernel& kernel, at::Tensor& hidden, const at::Tensor& change,
                      const LayerNorm& norm, bool normReplaces);

struct Patching {
    at::Tensor scale; ///< for each channel, fp32
    at::Tensor shift;
    long patchSize = 0;
    at::ScalarType type = at::kFloat;
};
/// From [pictures, side, side, 3] bytes to normalised [pictures, patches, values of a patch].
at::Tensor cutPatches(VettedKernel& kernel, const at::Tensor& pixels, const Patching& patching);

} // namespace paralens::cuda
