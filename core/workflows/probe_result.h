#pragma once

#include "domain/query.h"
#include "models/plugin/attribute_choice.h"
#include "models/plugin/bridging.h"
#include "store/project.h"

#include <optional>

namespace paralens {

struct RetrievedVideo {
    Video video;
    double logit = 0;
    double bestSeconds = 0; ///< its frame that matches best
};

/// What one model makes of one wording.
struct Outcome {
    Grounding grounding;
    double iou = 0;         ///< with the report's target span; 0 if it has none
    double targetLogit = 0; ///< of the report's target
    double rank = 0;        ///< of the query's video among the indexed ones
    std::vector<RetrievedVideo> top;
    std::optional<int> answer; ///< for a question and its positives
};

/// What one model makes of a query.
struct ModelReport {
    std::optional<Run> run; ///< none for the untrained model
    /// The truth or, for a typed sentence, this model's own top span for the original.
    Target target;
    std::map<int, Outcome> outcomes; ///< by index of variant, for those that were kept
    AttributeChoice attributes;
    BridgingBreakdown bridging;
};

struct ProbeResult {
    Video video;
    Query query;
    std::string modelFamily;
    std::vector<Span> bins;
    std::size_t gallerySize = 0;
    VariantSet set;
    bool variantsPending = false; ///< so far there is only the original

    ModelReport base;
    std::optional<ModelReport> enhanced; ///< none until the project has trained one
    std::vector<bool> wordingSeen;       ///< for each variant, whether either model met it in training
    bool videoSeen = false;
    std::vector<std::string> caveats;

    bool hasTrueSpan() const { return query.span && !query.isQuestion(); }
};

} // namespace paralens
