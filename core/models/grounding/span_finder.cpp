#include "models/grounding/span_finder.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace paralens {

Span findSpan(std::span<const float> scores, std::span<const Span> bins) {
    if (scores.empty()) {
        return {};
    }
    const std::ptrdiff_t last = std::ssize(scores) - 1;
    // The lower quartile serves as the floor as long as the moment fills under three quarters of the video.
    std::vector<float> sorted(scores.begin(), scores.end());
    std::ranges::nth_element(sorted, sorted.begin() + last / 4);
    const double level = (static_cast<double>(sorted[last / 4]) + std::ranges::max(scores)) / 2;

    const auto smoothed = [&](std::ptrdiff_t bin) {
        return scores[std::max<std::ptrdiff_t>(bin - 1, 0)] + 2.0 * scores[bin] +
               scores[std::min(bin + 1, last)];
    };
    std::ptrdiff_t peak = 0;
    for (std::ptrdiff_t bin = 1; bin <= last; ++bin) {
        peak = smoothed(bin) > smoothed(peak) ? bin : peak;
    }
    const auto edgeTowards = [&](std::ptrdiff_t direction) {
        std::ptrdiff_t edge = peak;
        double areaPastEdge = 0;
        for (std::ptrdiff_t bin = peak + direction; bin >= 0 && bin <= last; bin += direction) {
            areaPastEdge += scores[bin] - level;
            if (areaPastEdge >= 0) {
                edge = bin;
                areaPastEdge = 0;
            }
        }
        return edge;
    };
    return {bins[edgeTowards(-1)].startSeconds, bins[edgeTowards(1)].endSeconds};
}

std::vector<ScoredSpan> findSpans(std::span<const float> scores, std::span<const Span> bins,
                                  std::size_t count) {
    if (scores.empty()) {
        return {{}};
    }
    const float bottom = std::ranges::min(scores);
    std::vector<float> left(scores.begin(), scores.end());
    std::vector<ScoredSpan> found;
    while (found.size() < count) {
        ScoredSpan next{findSpan(left, bins), bottom};
        for (std::size_t bin = 0; bin < bins.size(); ++bin) {
            if (overlapSeconds(next.span, bins[bin]) > 0) {
                next.score = std::max<double>(next.score, std::exchange(left[bin], bottom));
            }
        }
        if (!found.empty() && next.score <= bottom) {
            break;
        }
        // A lone high bin can lose to a broad rise, and must not outscore it afterwards.
        next.score = found.empty() ? next.score : std::min(next.score, found.back().score);
        found.push_back(next);
    }
    return found;
}

} // namespace paralens
