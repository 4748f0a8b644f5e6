#pragma once

#include "domain/span.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace paralens {

/// How many spans, or videos, are kept of one prediction.
inline constexpr std::size_t kKeptCandidates = 10;

struct ScoredSpan {
    Span span;
    double score = 0;
    bool operator==(const ScoredSpan&) const = default;
};

/// Where a model puts a text in a video.
struct Grounding {
    Span span;
    std::vector<float> frameLogits; ///< one for each bin of the video's features, if the model has a curve
    std::vector<ScoredSpan> ranked; ///< `span`, then its runners-up
};

/// Where the truth stands among its rivals. A rank follows once it is said how ties count.
struct Place {
    std::int32_t above = 0;
    std::int32_t tied = 0;
    bool operator==(const Place&) const = default;
};

inline constexpr int kNoAnswer = -1;

/// What a model made of one wording, before any convention is applied.
struct Prediction {
    bool missing = true;
    bool seenInTraining = false;
    std::optional<double> score;   ///< of the wording on its true video or span
    std::vector<ScoredSpan> spans; ///< best first
    Place place;
    std::vector<std::int32_t> topVideos; ///< indices among the test set's videos, best first
    int answer = kNoAnswer;
    bool operator==(const Prediction&) const = default;
};

/// Where a video's best caption stands.
struct CaptionPlace {
    Place amongVideos;   ///< against each other video's best caption
    Place amongCaptions; ///< against all captions of other videos
    bool operator==(const CaptionPlace&) const = default;
};

/// One seed of one model on one test set.
struct Predictions {
    std::vector<Prediction> byWording;
    /// Rounds by videos. In round 0 every caption is the original, and in round k its k-th rewrite.
    std::vector<CaptionPlace> captionPlaces;
    std::vector<std::string> notes; ///< what is suspect, or limits what the figures say
    bool operator==(const Predictions&) const = default;
};

} // namespace paralens
