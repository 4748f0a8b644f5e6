#include "metrics/average_precision.h"

#include <algorithm>

namespace paralens {

double averagePrecision(std::span<const ScoredSpan> predicted, std::span<const Span> truth,
                        const Conventions& conventions) {
    constexpr std::size_t kSpans = 10;
    constexpr int kThresholds = 10;
    predicted = predicted.first(std::min(kSpans, predicted.size()));
    std::vector<ScoredSpan> ranked(predicted.begin(), predicted.end());
    std::ranges::stable_sort(ranked, std::greater(), &ScoredSpan::score);
    std::vector<double> overlaps;
    for (const ScoredSpan& candidate : ranked) {
        for (const Span& span : truth) {
            overlaps.push_back(intersectionOverUnion(candidate.span, span));
        }
    }

    double sum = 0;
    std::vector<bool> taken;
    std::vector<double> precisions;
    for (int step = 0; step < kThresholds; ++step) {
        taken.assign(truth.size(), false);
        precisions.clear();
        for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
            const std::span<const double> own =
                std::span(overlaps).subspan(rank * truth.size(), truth.size());
            std::optional<std::size_t> match;
            for (std::size_t index = 0; index < truth.size(); ++index) {
                if (!taken[index] && conventions.isHit(own[index], 0.5 + 0.05 * step) &&
                    (!match || own[index] > own[*match])) {
                    match = index;
                }
            }
            if (match) {
                taken[*match] = true;
                precisions.push_back(static_cast<double>(precisions.size() + 1) /
                                     static_cast<double>(rank + 1));
            }
        }
        double envelope = 0;
        for (std::size_t hit = precisions.size(); hit-- > 0;) {
            envelope = std::max(envelope, precisions[hit]);
            sum += envelope / static_cast<double>(truth.size());
        }
    }
    return sum / kThresholds;
}

} // namespace paralens
