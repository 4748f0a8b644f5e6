#pragma once

#include "models/plugin/attribute_choice.h"
#include "models/plugin/bridging.h"
#include "workflows/models/roster.h"

#include <algorithm>
#include <optional>
#include <set>

namespace paralens {

struct RetrievedVideo {
    Video video;
    std::optional<double> logit;
    double bestSeconds = 0; ///< its frame that matches best, or else its middle
};

/// What one model makes of one wording. An outside model gives only some of it.
struct Outcome {
    std::optional<Grounding> grounding;
    double iou = 0;                    ///< with the true span or, without one, the report's target
    std::optional<double> targetLogit; ///< of the report's target
    std::optional<double> rank;        ///< of the query's video in the report's gallery
    std::vector<RetrievedVideo> top;
    std::optional<int> answer;        ///< for a question and its positives; kNoAnswer for a tie
    std::vector<double> optionLogits; ///< that the answer comes from, if the model is live
    bool isWeak = false; ///< of a typed sentence: an unrelated one scores higher somewhere in the video
};

/// What one model makes of a query.
struct ModelReport {
    ResolvedModel model; ///< of its seeds, the first is shown
    /// Why it has no outcomes at all, as a sentence; empty if it has.
    std::string gap;
    /// The truth or, for a typed sentence, this model's own top span for the original.
    Target target;
    std::vector<Span> bins; ///< of the curves
    std::size_t gallerySize = 0;
    std::map<int, Outcome> outcomes; ///< by index of variant, for each that was kept
    AttributeChoice attributes;
    BridgingBreakdown bridging; ///< a row for each positive, with no terms where the model gives no loss
    std::vector<LossRecord>
        loggedLosses; ///< by its own training, oldest first; `bridging` then holds the latest

    const Run* run() const { return model.runs.empty() ? nullptr : model.runs.data(); }
    bool hasLosses() const {
        return std::ranges::any_of(bridging.rows,
                                   [](const BridgingBreakdown::Row& row) { return !row.terms.empty(); });
    }
};

struct ProbeResult {
    Video video;
    Query query;
    VariantSet set;
    bool variantsPending = false; ///< so far there are only the original and perhaps some positives
    std::string frozenIn;         ///< the test set that the variants come from, if they come from one

    ModelReport base;
    std::optional<ModelReport> enhanced; ///< none until the project has trained one
    std::vector<bool> wordingSeen;       ///< for each variant, whether either model met it in training
    std::set<int> outside;               ///< the variants that people typed or imported
    bool videoSeen = false;
    bool hasOtherSeeds = false;
    std::vector<std::string> caveats;
    int focus = 0; ///< the variant to select
    bool ranksPending = false;
    bool isCached = false; ///< recorded for a demo, and not computed now

    bool hasTrueSpan() const { return query.span && !query.isQuestion(); }
};

} // namespace paralens
