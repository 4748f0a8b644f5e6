#pragma once

#include "domain/video.h"

#include <optional>

namespace paralens {

/// The sum of the frames in `span`, each weighed by its share of it. Of all frames if none is in it.
std::vector<float> pooledFrames(const VideoFeatures& video, const std::optional<Span>& span);

inline Span extentOf(const VideoFeatures& video) {
    return {video.bins.front().startSeconds, video.bins.back().endSeconds};
}

/// Parts `first` to `last` of a span that is cut into `count`.
Span partOf(const Span& whole, int first, int last, int count);

/// From seconds to shares of the video, from 0 to 1, and back from a centre and width in shares. Both stay
/// inside it.
Span sharesOf(const VideoFeatures& video, const Span& seconds);
Span spanAround(const VideoFeatures& video, double centre, double width);

/// From a value for each of a video's equal clips to one for each of its bins.
std::vector<float> spreadOverBins(const VideoFeatures& video, std::span<const float> ofClips);

/// pooledFrames of each of `count` equal parts of the span, or of the video.
Matrix clipsOf(const VideoFeatures& video, const std::optional<Span>& span, int count);

} // namespace paralens
