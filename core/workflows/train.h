#pragma once

#include "models/dual_encoder.h"
#include "workflows/workspace.h"

namespace paralens {

struct TrainRequest {
    std::string model;
    std::string recipe = "best";
    /// If empty: "train", or the typed sentences where the project has no such split.
    std::string split;
    std::uint64_t seed = 0;
    double learningRate = kAdapterLearningRate;
};

struct TrainedRun {
    Run run;
    std::vector<double> epochLosses;
};

/// Trains the recipe and, where labels are used, the same adapter without the plug-in, which comes first in
/// the result. Nothing is stored unless all of it finishes.
std::vector<TrainedRun> trainProject(Workspace& workspace, const TrainRequest& request, Progress& progress);

} // namespace paralens
