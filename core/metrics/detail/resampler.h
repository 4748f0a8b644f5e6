#pragma once

#include "metrics/detail/measures.h"

namespace paralens {

inline constexpr std::size_t kResamples = 2000;
/// Below this, resampling says too little to give an interval or a verdict.
inline constexpr std::size_t kFewestVideos = 10;
inline constexpr double kSignificance = 0.05;

/// A bootstrap over videos and seeds. Every measure meets the same draws of videos, so differences are
/// paired.
class Resampler {
public:
    Resampler(const TestSet& set, std::uint64_t seed);

    Estimate estimate(const Measure& measure) const;
    /// Its p is the larger of the bootstrap's and a sign-flip test's by video, which alone is sound when few
    /// videos differ.
    Difference difference(const Measure& first, const Measure& second) const;

private:
    using Replicates = std::vector<float>;

    std::size_t videoOf(const Measure& measure, std::size_t unit) const {
        return measure.isByVideo() ? unit : m_videoOf[unit];
    }
    /// The sum of the values present, and their number, for each video.
    std::pair<std::vector<double>, std::vector<double>> byVideo(const Measure& measure,
                                                                std::span<const double> values) const;
    bool hasEnoughVideos(const Measure& measure) const;
    Replicates medians(const Measure& measure, std::span<const double> values,
                       const Replicates& counts) const;
    /// `stream` keeps the draws of two models' seeds apart.
    Replicates replicates(const Measure& measure, std::uint64_t stream) const;
    double signFlipP(const Measure& measure, std::span<const double> changes) const;

    std::vector<std::size_t> m_videoOf;
    std::size_t m_videos;
    std::uint64_t m_seed;
    std::vector<std::int8_t> m_draws; ///< videos by resamples: how often each is drawn
    std::vector<std::int8_t> m_signs; ///< videos by resamples: 1 or -1
};

/// Sets the verdict from the estimate and p.
void judge(Difference& difference);

/// Holm's step-down correction, in place. Judges each again.
void correctByHolm(std::vector<Difference*> differences);

} // namespace paralens
