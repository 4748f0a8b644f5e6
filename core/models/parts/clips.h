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

/// pooledFrames of each of `count` equal parts of the span, or of the video.
Matrix clipsOf(const VideoFeatures& video, const std::optional<Span>& span, int count);

} // namespace paralens
