#pragma once

#include "workflows/workspace.h"

namespace paralens {

struct GatherRequest {
    std::string split;       ///< if empty, all imported queries
    std::size_t queries = 0; ///< if not 0, a random sample of this many
    bool hasAttributes = true;
    bool hasEveryForm = false; ///< of each negative, and not only the anchor's
    std::size_t audit = 50;    ///< how many of the critics' rejections
    std::uint64_t seed = 0;
};

/// Puts the queries' outside and kept variants up for review, and makes those that are missing. Returns how
/// many items are new.
std::size_t gatherForReview(Workspace& workspace, const GatherRequest& request, Progress& progress);

} // namespace paralens
