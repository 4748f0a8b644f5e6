#include "metrics/ranks.h"

#include <algorithm>

namespace paralens {

double rankOf(std::span<const float> scores, std::size_t index) {
    const float own = scores[index];
    const auto worse = std::ranges::count_if(scores, [own](float score) { return score < own; });
    const auto tied = std::ranges::count(scores, own);
    return static_cast<double>(std::ssize(scores) - worse) - static_cast<double>(std::max(tied - 1, 0L)) / 2;
}

} // namespace paralens
