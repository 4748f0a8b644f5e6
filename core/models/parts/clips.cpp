#include "models/parts/clips.h"

#include <cmath>

namespace paralens {

std::vector<float> pooledFrames(const VideoFeatures& video, const std::optional<Span>& span) {
    std::vector<float> sum(video.frames.columns);
    bool found = false;
    for (std::size_t index = 0; index < video.bins.size(); ++index) {
        const auto share = static_cast<float>(span ? overlapSeconds(*span, video.bins[index]) : 1);
        if (share > 0) {
            found = true;
            std::ranges::transform(sum, video.frames.row(index), sum.begin(),
                                   [share](float total, float value) { return total + share * value; });
        }
    }
    return found || !span ? sum : pooledFrames(video, std::nullopt);
}

Span partOf(const Span& whole, int first, int last, int count) {
    const auto edge = [&](double part) {
        return std::lerp(whole.startSeconds, whole.endSeconds, part / count);
    };
    return {edge(first), edge(last + 1)};
}

Matrix clipsOf(const VideoFeatures& video, const std::optional<Span>& span, int count) {
    const Span whole = span ? clippedTo(*span, extentOf(video).endSeconds) : extentOf(video);
    Matrix clips;
    for (int clip = 0; clip < count; ++clip) {
        clips.append(pooledFrames(video, partOf(whole, clip, clip, count)));
    }
    return clips;
}

} // namespace paralens
