#include "neural/compute.h"

#include "domain/error.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/cpu/Utils.h>

namespace paralens {
namespace {

bool processorHasBf16() {
    const auto capabilities = at::cpu::get_cpu_capabilities();
    const auto has = [&](const char* name) {
        return capabilities.contains(name) && capabilities.at(name).toBool();
    };
    return has("avx512_bf16") || has("amx_bf16");
}

} // namespace

Compute chooseCompute(std::optional<Device> device, std::optional<Precision> precision) {
    const bool hasGpu = device != Device::Cpu && at::hasCUDA();
    if (device == Device::Cuda && !hasGpu) {
        throw Error("CUDA", "no usable GPU was found, or this build has no CUDA support", "Use --device cpu");
    }
    // Convolutions would otherwise drop to TF32 on a GPU, even where fp32 was asked for.
    at::globalContext().setAllowTF32CuDNN(false);
    return {hasGpu ? Device::Cuda : Device::Cpu,
            precision.value_or(hasGpu || processorHasBf16() ? Precision::Bf16 : Precision::Fp32)};
}

int threadBudget() {
    return at::get_num_threads();
}

} // namespace paralens
