#pragma once

#include "models/plugin/recipe.h"
#include "models/training_settings.h"

#include <cstdint>
#include <filesystem>
#include <vector>

namespace paralens {

inline constexpr std::size_t kMostSeeds = 100;

struct ModelChoice {
    /// An architecture; or the encoder, a set of features or a worker, to put an adapter on. If empty: the
    /// model that was trained last, else the project's features.
    std::string model;
    std::string features; ///< what an architecture reads; if empty, the project's own
    std::string name;     ///< to know it by; if empty, made from the rest
    SettingTexts settings;

    bool operator==(const ModelChoice&) const = default;
};

/// Every model with every recipe, generator and seed. `base` is trained beside any other recipe.
struct Grid {
    std::vector<ModelChoice> models{{}};
    std::vector<std::string> recipes{std::string(kBestRecipe)};
    std::vector<std::string> generators; ///< presets for rewriting; if none, the project's
    std::vector<std::uint64_t> seeds{0};
    /// If empty: "train", or the typed sentences where the project has no such split.
    std::string split;
    bool approvedOnly = false;

    bool operator==(const Grid&) const = default;
};

using Experiment = std::vector<Grid>;

void checkSeedCount(std::size_t count);
std::vector<std::uint64_t> seedsFrom(std::uint64_t first, std::size_t count);

/// A number of seeds is counted from `firstSeed`.
Experiment readExperiment(const std::filesystem::path& file, std::uint64_t firstSeed);
void writeExperiment(const std::filesystem::path& file, const Experiment& experiment);

} // namespace paralens
