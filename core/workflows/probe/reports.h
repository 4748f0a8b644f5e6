#pragma once

#include "workflows/corpus.h"
#include "workflows/models/live_model.h"
#include "workflows/probe_result.h"

namespace paralens {

inline constexpr std::size_t kShownVideos = 4;

/// With its IoU. A grounding that holds no span leaves the outcome without one.
void setGrounding(Outcome& outcome, Grounding grounding, const Query& query, const Target& target);

/// Gives the report an empty place for each of the set's kept variants, attributes and positives.
void clearReport(ModelReport& report, const VariantSet& set);

/// With all but its ranks.
void fillFromLiveModel(ModelReport& report, LiveModel& model, const Query& query, const VariantSet& set,
                       const Video& video);
/// `gallery` begins with the query's video.
void rankAmong(std::span<const Video> gallery, ModelReport& report, LiveModel& model, const Query& query,
               const VariantSet& set);

/// Holds each wording's curve against those of 19 sentences that are unlikely to be true of any given video.
void markWeakEvidence(ModelReport& report, LiveModel& model, const Video& video);

/// The first seed of an imported model's predictions on a test set that holds the query.
struct FrozenQuery {
    PredictionRun run;
    std::string setName;
    std::map<std::size_t, Wording> wordings; ///< by their index in the set
    std::vector<Video> gallery;              ///< the set's videos, if the query is a caption
};
/// From the newest such set.
std::optional<FrozenQuery> frozenQueryOf(const Project& project, const Corpus& corpus,
                                         const ResolvedModel& model, const Query& query);
void fillFromPredictions(ModelReport& report, const Project& project, const FrozenQuery& frozen,
                         const Query& query, const VariantSet& set);

/// If the model's own training logged this query.
void fillFromLossLog(ModelReport& report, const Project& project, const Query& query, const VariantSet& set);

} // namespace paralens
