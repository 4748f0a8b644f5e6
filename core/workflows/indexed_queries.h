#pragma once

#include "workflows/corpus.h"
#include "workflows/workspace.h"

namespace paralens {

/// Queries with the features of their videos, ready to train on or to score.
struct IndexedQueries {
    std::vector<Query> queries;
    std::vector<std::size_t> videoOf; ///< for each query, an index into `videos` and `features`
    std::vector<Video> videos;
    std::vector<SharedFeatures> features;
    int withoutFrames =
        0; ///< left out, because their span lies in the missing part of a video that is cut short
};

/// Indexes the videos that need it. The order is that of the content, so a file's order of rows changes
/// nothing.
IndexedQueries withFeatures(Workspace& workspace, const Corpus& corpus, std::vector<Query> queries,
                            Progress& progress);

} // namespace paralens
