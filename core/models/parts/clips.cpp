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

Span sharesOf(const VideoFeatures& video, const Span& seconds) {
    const Span extent = extentOf(video);
    const auto shareOf = [&](double second) {
        return (second - extent.startSeconds) / extent.lengthSeconds();
    };
    return clippedTo({shareOf(seconds.startSeconds), shareOf(seconds.endSeconds)}, 1);
}

Span spanAround(const VideoFeatures& video, double centre, double width) {
    const auto [start, end] = extentOf(video);
    const auto [from, to] = clippedTo({centre - width / 2, centre + width / 2}, 1);
    return {std::lerp(start, end, from), std::lerp(start, end, to)};
}

std::vector<float> spreadOverBins(const VideoFeatures& video, std::span<const float> ofClips) {
    const Span extent = extentOf(video);
    const auto clips = static_cast<int>(ofClips.size());
    std::vector<float> values(video.bins.size());
    std::ranges::transform(video.bins, values.begin(), [&](const Span& bin) {
        const auto clip =
            static_cast<int>((bin.middleSeconds() - extent.startSeconds) / extent.lengthSeconds() * clips);
        return ofClips[std::clamp(clip, 0, clips - 1)];
    });
    return values;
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
