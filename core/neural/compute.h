#pragma once

#include <optional>
#include <string>

namespace paralens {

enum class Device { Cpu, Cuda };
enum class Precision { Fp32, Bf16 };

/// Where the networks run, and in which number format.
struct Compute {
    Device device = Device::Cpu;
    Precision precision = Precision::Fp32;

    std::string deviceName() const { return device == Device::Cuda ? "cuda" : "cpu"; }
    std::string precisionName() const { return precision == Precision::Bf16 ? "bf16" : "fp32"; }
};

/// Fills in what is not asked for: the GPU if there is one, and bf16 where the hardware has it.
Compute chooseCompute(std::optional<Device> device = {}, std::optional<Precision> precision = {});

/// How many threads the networks use. Decoders take theirs from the same figure.
int threadBudget();

} // namespace paralens
