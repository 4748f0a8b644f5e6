#pragma once

#include "metrics/summary.h"
#include "workflows/workspace.h"

namespace paralens {

struct EvaluateRequest {
    std::string model;
    /// A trained recipe, or "untrained". If empty: the newest enhanced model, else the base, else the
    /// untrained one.
    std::string recipe;
    /// If empty: "test", else "val", else all imported queries.
    std::string split;
    std::uint64_t seed = 0;
};

struct Evaluation {
    std::string model;
    std::string recipe;
    std::string split;
    std::string sampling;
    std::size_t queries = 0;
    std::size_t videos = 0;
    std::size_t queriesWithVariants = 0;
    int queriesSeenInTraining = 0;
    int videosSeenInTraining = 0;
    /// "original" covers all queries. "original_paired", "rewritten" and "worst" cover those with stored
    /// positives.
    std::map<std::string, Metrics> metrics;
    std::vector<std::string> caveats;
};

/// A query with options is scored as a question, one with a span as grounding, and any other as retrieval
/// among the split's videos. It makes no variants.
Evaluation evaluate(Workspace& workspace, const EvaluateRequest& request, Progress& progress);

} // namespace paralens
