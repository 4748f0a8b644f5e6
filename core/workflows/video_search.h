#pragma once

#include "workflows/corpus.h"
#include "workflows/probe_result.h"
#include "workflows/workspace.h"

namespace paralens {

/// A video is held against no more texts than this.
inline constexpr std::size_t kMostRivalTexts = 1000;

struct TextSearchRequest {
    Video video;
    std::vector<std::string> wordings; ///< if empty, the video's own queries
    std::string split;                 ///< that the rivals come from; if empty, any
    std::optional<ModelPair> models;   ///< as in a probe
};

struct RankedText {
    std::string text;
    std::int64_t videoId = 0;                   ///< that it is a query of
    std::array<std::optional<double>, 2> ranks; ///< by the base, and by the enhanced model
};

struct TextSearch {
    std::size_t rivals = 0; ///< queries of other videos
    /// Each is ranked among the rivals alone, so that wordings do not push each other down.
    std::vector<RankedText> wordings;
    /// The few that either model likes best, ranked among the rivals and the first wording.
    std::vector<RankedText> bestRivals;
};

/// From video to text.
TextSearch searchTexts(Workspace& workspace, const Corpus& corpus, const TextSearchRequest& request,
                       Progress& progress);

struct VideoSearch {
    std::string features;
    std::size_t rivals = 0;           ///< other videos that have those features
    std::vector<RetrievedVideo> best; ///< each with its cosine in place of a logit
};

/// From video to video, by the mean of the frames' features that `model` reads. No text and no training takes
/// part.
VideoSearch searchVideos(Workspace& workspace, const Corpus& corpus, const Video& video,
                         const ModelName& model, Progress& progress);

} // namespace paralens
