#pragma once

#include "workflows/jobs/job_folder.h"

#include <set>

namespace paralens {

/// Copies into the job's folder the videos and model folders that it reads and `job.paths` does not lead to,
/// and adds them to those paths. Returns how many videos that were.
std::size_t carryUnmappedFiles(Job& job, const JobLayout& layout, Progress& progress);

void carryImportedFeatures(const Project& project, const std::set<std::string>& names,
                           const JobLayout& layout, Progress& progress);

} // namespace paralens
