#pragma once

#include "workflows/training/experiment.h"
#include "workflows/workspace.h"

namespace paralens {

struct TrainedRun {
    ModelName name;
    Run run; ///< its id is 0 while it is under way
    std::vector<EpochRecord> epochs;
    std::size_t heldOutVideos = 0;
    bool wasFinished = false; ///< before this call, so that it was not trained again
};

/// Told of each epoch, and of each run once it is stored.
using TrainingWatcher = std::function<void(const TrainedRun&)>;

/// Trains each cell that is not finished, and goes on with one that was interrupted. Where labels are used,
/// each seed starts with the base. A run is stored as soon as it ends.
std::vector<TrainedRun> runExperiment(Workspace& workspace, const Experiment& experiment,
                                      std::uint64_t variantSeed, Progress& progress,
                                      const TrainingWatcher& watcher = {});

} // namespace paralens
