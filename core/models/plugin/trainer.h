#pragma once

#include "domain/variant.h"
#include "models/base_model.h"
#include "models/plugin/recipe.h"

#include <cstdint>
#include <set>

namespace paralens {

struct TrainingItem {
    Example example;
    VariantSet variants;  ///< may be empty under a recipe that uses none
    bool labelled = true; ///< if not, the target becomes the model's own top span for the anchor
};

struct TrainingOptions {
    std::uint64_t seed = 0;
    int epochs = 10;
    int minimumSteps = 100; ///< a small project gets more epochs, to reach this many
    std::size_t batchSize = 32;
    double lambda = 0.1;
    double standInShare = 0.5;
    double attributeShare = 0.2;
    /// Called before each step. It may throw to end the training.
    std::function<void(int step, int steps)> beforeStep;
};

struct TrainingOutcome {
    std::vector<double> epochLosses;
    std::set<std::string> seenWordings; ///< by wordingKey
};

/// Trains `model` in place. The order of the batches depends on the seed, and not on the recipe.
TrainingOutcome train(BaseModel& model, std::vector<TrainingItem> items, const Recipe& recipe,
                      const TrainingOptions& options);

} // namespace paralens
