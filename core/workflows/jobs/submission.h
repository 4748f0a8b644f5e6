#pragma once

#include "external/slurm.h"
#include "workflows/jobs/shard.h"

namespace paralens {

struct SubmitRequest {
    int shards = 4;
    int mostAtOnce = 0;
    std::vector<std::string> slurmOptions;
    std::vector<std::string> runOptions; ///< for each shard's `paralens run`
};

struct Submission {
    SlurmArray array;     ///< of the shards that have work left; it may have no task
    std::set<int> active; ///< those that Slurm has already, and that are left out
};

/// What there is to hand to Slurm. The same request after a failure gives just the shards that failed.
Submission submissionOf(const JobFolder& folder, const SubmitRequest& request, Progress& progress);

} // namespace paralens
