#pragma once

#include "workflows/jobs/job.h"
#include "workflows/training/experiment.h"

#include <set>

namespace paralens {

/// An experiment's cells, in the order in which `train` takes them, and all that they read.
struct TrainingNeeds {
    std::vector<TrainPart> cells; ///< each one's base is counted from the first of these
    JobCorpus corpus;
    std::vector<Video> indexedVideos; ///< those that are read through the project's encoder
    std::map<std::string, std::vector<Query>> rewrittenQueries; ///< by preset
    std::set<std::string> importedFiles;
    bool readsVotes = false;
};

TrainingNeeds trainingNeeds(Workspace& workspace, const Experiment& experiment, std::uint64_t variantSeed,
                            Progress& progress);

} // namespace paralens
