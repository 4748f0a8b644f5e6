#pragma once

#include "workflows/corpus.h"
#include "workflows/probe_result.h"
#include "workflows/workspace.h"

namespace paralens {

struct ProbeRequest {
    Video video; ///< it need not be in the project
    Query query;
    std::uint64_t seed = 0;
    std::optional<ModelPair> models; ///< if none: the project's default model beside its base
    /// Where variants have yet to be made, this first gets the result for the original alone.
    std::function<void(ProbeResult)> onOriginal;
};

/// Runs a query and its variants through the base and the enhanced model.
ProbeResult probe(Workspace& workspace, const Corpus& corpus, const ProbeRequest& request,
                  Progress& progress);

} // namespace paralens
