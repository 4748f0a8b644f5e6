#pragma once

#include "workflows/models/encoder.h"

namespace paralens {

struct IndexReport {
    int videos = 0; ///< with those that were indexed before
    int newlyIndexed = 0;
    std::size_t frames = 0;
    std::vector<std::string> failures;
    std::vector<std::string> truncated;
};

/// Checking reads all of them. Trusted features are checked when they are used.
enum class StoredFeatures { Trusted, Checked };

/// Indexes what is not indexed yet. A video that fails is listed and the rest go on. What is done when it is
/// cancelled is kept, down to the batch.
IndexReport indexProject(Workspace& workspace, Progress& progress,
                         StoredFeatures earlier = StoredFeatures::Trusted);

/// `nameOrFolder` as a project stores it. Throws unless it loads as SigLIP or CLIP.
std::string usableEncoder(Engine& engine, const std::string& nameOrFolder, Progress& progress);

/// The features of each of `videos`, which are indexed first if need be.
std::vector<SharedFeatures> indexedFeatures(Engine& engine, Encoder& encoder,
                                            const Workspace::Features& stored, std::span<const Video> videos,
                                            Progress& progress);

} // namespace paralens
