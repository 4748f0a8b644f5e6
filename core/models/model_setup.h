#pragma once

#include "models/base_model.h"
#include "models/training_settings.h"
#include "neural/compute.h"

#include <cstdint>

namespace paralens {

class TextStem;

/// A frozen text tower: one row of unit length for each text.
using TextEmbedder = std::function<Matrix(std::span<const std::string>)>;

/// All that a built-in model is made from.
struct ModelSetup {
    TextEmbedder embedTexts;
    std::size_t width = 0; ///< of the frames
    double logitScale = 1;
    Compute compute;
    std::uint64_t seed = 0;
    TrainingSettings settings;
    /// The width of `embedTexts`' rows, if they share no space with the frames.
    std::optional<std::size_t> projectedWidth;
    /// For models with a text side of their own: the sentence encoder without that many of its top layers, or
    /// without any.
    std::function<std::shared_ptr<TextStem>(std::optional<int> topLayers)> textStem;
    bool isReduced = false; ///< the preset for a processor, not the published one
};

} // namespace paralens
