#pragma once

#include "domain/epoch_record.h"
#include "models/plugin/plugin_loss.h"
#include "models/plugin/syllabus.h"

#include <set>

namespace paralens {

struct TrainingOptions {
    Pacing pacing;
    LossWeights weights;
    double averaging = 0; ///< the share of the earlier epochs in the weights that are validated and kept

    /// Called before each step. It may throw Cancelled.
    std::function<void(int step, int steps)> beforeStep;
    /// Scores the model as it stands; higher is better. Without it, the last epoch is kept.
    std::function<double()> validate;
    /// Given all epochs so far, after each one and on resuming.
    std::function<void(const std::vector<EpochRecord>&)> afterEpoch;

    /// Given all that resuming needs, now and then and when cancelled.
    std::function<void(const NamedMatrices&)> save;
    double secondsBetweenSaves = 30;
    NamedMatrices resumeFrom; ///< what `save` was given, by a training that was the same in all else
};

struct TrainingOutcome {
    std::vector<EpochRecord> epochs;
    int chosenEpoch = 0;                ///< counted from 1
    std::set<std::string> seenWordings; ///< up to that epoch, by wordingKey
};

/// Trains `model` in place, and leaves it with the weights of its best epoch.
TrainingOutcome train(BaseModel& model, std::span<const TrainingItem> items, const Recipe& recipe,
                      const TrainingOptions& options);

} // namespace paralens
