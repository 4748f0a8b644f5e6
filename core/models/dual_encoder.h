#pragma once

#include "models/base_model.h"
#include "neural/compute.h"

#include <cstdint>

namespace paralens {

inline constexpr double kAdapterLearningRate = 1e-4;

struct DualEncoderSetup {
    /// The frozen text tower: one row of unit length for each text.
    std::function<Matrix(std::span<const std::string>)> embedTexts;
    std::size_t width = 0;
    double logitScale = 1;
    Device device = Device::Cpu;
    std::uint64_t seed = 0;
    double learningRate = kAdapterLearningRate;
    /// The width of the texts, if they share no space with the frames. A projection is then learned too.
    std::optional<std::size_t> projectedWidth;
};

/// Frozen SigLIP or CLIP with a residual adapter on the text side, for grounding, retrieval and multiple
/// choice. A video or span is the mean of its frames. The adapter starts at zero, so untrained it is the
/// encoder itself.
std::unique_ptr<BaseModel> makeDualEncoder(DualEncoderSetup setup);

} // namespace paralens
