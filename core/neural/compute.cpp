#include "neural/compute.h"

#include "domain/error.h"
#include "neural/cpu/kernels.h"

#include <ATen/Context.h>
#include <ATen/DeviceAccelerator.h>
#include <ATen/Parallel.h>
#include <ATen/cpu/Utils.h>

#include <bit>

namespace paralens {
namespace {

constexpr std::array<std::string_view, 3> kPrecisionNames{"fp32", "bf16", "int8"};

bool processorHas(const char* feature) {
    const auto capabilities = at::cpu::get_cpu_capabilities();
    return capabilities.contains(feature) && capabilities.at(feature).toBool();
}

Precision fastestFloatsOnProcessor() {
    return processorHas("avx512_bf16") || processorHas("amx_bf16") ? Precision::Bf16 : Precision::Fp32;
}

Precision fastestOnProcessor() {
    // AMX multiplies more bf16 numbers in a cycle than VNNI does bytes.
    return processorRunsInt8() && !processorHas("amx_bf16") ? Precision::Int8 : fastestFloatsOnProcessor();
}

} // namespace

std::string nameOf(Precision precision) {
    return std::string(kPrecisionNames.at(static_cast<std::size_t>(precision)));
}

std::optional<Precision> precisionNamed(std::string_view name) {
    const auto* found = std::ranges::find(kPrecisionNames, name);
    return found != kPrecisionNames.end()
               ? std::optional(static_cast<Precision>(found - kPrecisionNames.begin()))
               : std::nullopt;
}

bool processorRunsInt8() {
    return cpu::kKernelsAreBuilt && processorHas("avx512_vnni");
}

Compute chooseCompute(std::optional<Device> device, std::optional<Precision> precision) {
    const bool hasGpu = device != Device::Cpu && at::hasCUDA();
    if (device == Device::Cuda && !hasGpu) {
        throw Error("CUDA", "no usable GPU was found, or this build has no CUDA support", "Use --device cpu");
    }
    if (precision == Precision::Int8 && (hasGpu || !processorRunsInt8())) {
        throw Error("The precision int8", "it runs only on processors with AVX-512 VNNI",
                    processorRunsInt8() ? "Add --device cpu" : "Use --precision auto");
    }
    // Convolutions would otherwise drop to TF32 on a GPU, even where fp32 was asked for.
    at::globalContext().setAllowTF32CuDNN(false);
    return {hasGpu ? Device::Cuda : Device::Cpu,
            precision.value_or(hasGpu ? Precision::Bf16 : fastestOnProcessor())};
}

Precision trainingPrecision(Compute compute) {
    static const Precision fastestFloats = fastestFloatsOnProcessor();
    return compute.precision == Precision::Int8 ? fastestFloats : compute.precision;
}

std::size_t batchFactorFor(std::size_t freeBytes) {
    constexpr std::size_t kBytesForEach = 512 << 20;
    return std::bit_floor(std::clamp<std::size_t>(freeBytes / kBytesForEach, 1, 16));
}

std::size_t batchFactorOn(Device device) {
    if (device == Device::Cpu) {
        return 1;
    }
    static const std::size_t factor = [] {
        try {
            at::globalContext().lazyInitDevice(at::kCUDA);
            return batchFactorFor(at::accelerator::getMemoryInfo(0).first);
        } catch (const c10::Error&) {
            return batchFactorFor(0); // what is wrong with the GPU shows when a network is loaded
        }
    }();
    return factor;
}

int threadBudget() {
    static const int threads = at::get_num_threads();
    return threads;
}

} // namespace paralens
