#pragma once

#include "workflows/models/roster.h"
#include "workflows/workspace.h"

#include <set>

namespace paralens {

/// What the window shows of a project besides its videos and queries.
struct ProjectStatus {
    std::set<std::int64_t> indexedVideos;
    IndexSettings settings;
    std::string preset; ///< for rewriting
    std::size_t videoFiles = 0;
    std::vector<ResolvedModel> models;
    ModelPair usualModels;
    std::vector<std::string> testSets; ///< those that the user named, oldest first
    std::vector<std::string> splits;   ///< "test" and "val" first
};

ProjectStatus statusOf(Workspace& workspace);

} // namespace paralens
