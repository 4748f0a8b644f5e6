#pragma once

#include "workflows/workspace.h"

namespace paralens {

struct TrainRequest {
    std::string model; ///< if empty: as ModelRoster::resolve chooses, among the models that can be trained
    std::string recipe = "best";
    /// If empty: "train", or the typed sentences where the project has no such split.
    std::string split;
    std::uint64_t seed = 0; ///< of the variants, and of the first training
    std::size_t seeds = 1;
    std::optional<double> learningRate;
};

struct TrainedRun {
    Run run;
    std::vector<double> epochLosses;
};

/// For each seed, trains the recipe and, where labels are used, the same adapter without the plug-in, which
/// comes first in the result. Nothing is stored unless all of it finishes.
std::vector<TrainedRun> trainProject(Workspace& workspace, const TrainRequest& request, Progress& progress);

} // namespace paralens
