#pragma once

#include "store/project.h"

namespace paralens {

/// What a project has merged from jobs that ran elsewhere.
class ProjectJobs {
public:
    /// The names of the precisions that results came in, oldest first. Features and variants of these serve
    /// whatever this computer's own is.
    static std::vector<std::string> mergedPrecisions(const Project& project);
    static void addMergedPrecision(Project& project, const std::string& precision);

    /// None unless the part is merged. Else the id of its run, or 0 if it is no training.
    static std::optional<std::int64_t> mergedPart(const Project& project, const std::string& jobId,
                                                  std::size_t part);
    static void addMergedPart(Project& project, const std::string& jobId, std::size_t part,
                              std::int64_t runId);
};

} // namespace paralens
