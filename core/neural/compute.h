#pragma once

#include <optional>
#include <string>

namespace paralens {

enum class Device { Cpu, Cuda };
/// From the most exact to the least.
enum class Precision { Fp32, Bf16, Int8 };

std::string nameOf(Precision precision);
std::optional<Precision> precisionNamed(std::string_view name);
/// Whether this processor has the instructions that Precision::Int8 needs.
bool processorRunsInt8();

/// Where the networks run, and in which number format.
struct Compute {
    Device device = Device::Cpu;
    Precision precision = Precision::Fp32;

    std::string deviceName() const { return device == Device::Cuda ? "cuda" : "cpu"; }
    std::string precisionName() const { return nameOf(precision); }
};

/// Fills in what is not asked for: the GPU if there is one, and the fastest precision that the hardware has.
Compute chooseCompute(std::optional<Device> device = {}, std::optional<Precision> precision = {});

/// For matrix products that have gradients, which int8 does not: bf16 in its place, where the processor has
/// it.
Precision trainingPrecision(Compute compute);

/// How many times larger than on the processor a batch may be. A power of two, so that small changes in free
/// memory leave the batches, and so the rounding, as they were.
std::size_t batchFactorFor(std::size_t freeBytes);
/// Asks the GPU only the first time.
std::size_t batchFactorOn(Device device);

/// How many threads the networks use. Decoders take theirs from the same figure.
int threadBudget();

} // namespace paralens
