#pragma once

#include "external/path_map.h"
#include "workflows/training/experiment.h"
#include "workflows/workspace.h"

namespace paralens {

struct JobRequest {
    std::filesystem::path folder; ///< new or empty
    bool indexes = false;
    bool rewrites = false;
    std::string rewriteSplit; ///< if empty, all imported queries
    Experiment experiment;    ///< the features and variants that it lacks join the job
    PathMap paths;            ///< videos and model folders that lie elsewhere are copied into the job
    std::uint64_t seed = 0;
};

struct PackedJob {
    std::size_t parts = 0;
    std::size_t videos = 0;
    std::size_t queries = 0;
    std::size_t trainings = 0;
    std::size_t copiedVideos = 0;
    std::uintmax_t bytes = 0;
};

/// Writes a folder with the work that the project still lacks, and only what that work reads. Runs no
/// network. If it fails, it leaves nothing behind.
PackedJob packJob(Workspace& workspace, const JobRequest& request, Progress& progress);

} // namespace paralens
