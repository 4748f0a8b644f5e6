#include "models/grounding/span_finder.h"

#include <vector>

namespace paralens {

Span findSpan(std::span<const float> scores, std::span<const Span> bins) {
    if (scores.empty()) {
        return {};
    }
    // The lower quartile serves as the floor as long as the moment fills under three quarters of the video.
    std::vector<float> sorted(scores.begin(), scores.end());
    const auto quartile = sorted.begin() + (std::ssize(sorted) - 1) / 4;
    std::ranges::nth_element(sorted, quartile);
    const double level = (static_cast<double>(*quartile) + *std::ranges::max_element(scores)) / 2;

    Span best = bins.front();
    double bestArea = -1;
    double area = 0;
    std::size_t first = 0;
    for (std::size_t last = 0; last < scores.size(); ++last) {
        area += scores[last] - level;
        if (area < 0) {
            area = 0;
            first = last + 1;
        } else if (area > bestArea || (area == bestArea && bins[first].startSeconds == best.startSeconds)) {
            bestArea = area;
            best = {bins[first].startSeconds, bins[last].endSeconds};
        }
    }
    return best;
}

} // namespace paralens
