#include "metrics/detail/resampler.h"

#include "domain/random.h"
#include "metrics/detail/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace paralens {
namespace {

/// For each resample, the sum over videos of weight times value.
PARALENS_WIDE_VECTORS std::vector<float> weightedSums(const std::vector<std::int8_t>& weights,
                                                      std::span<const double> byVideo) {
    std::array<float, kResamples> sums{};
    for (std::size_t video = 0; video < byVideo.size(); ++video) {
        if (const auto value = static_cast<float>(byVideo[video]); value != 0) {
            const std::int8_t* row = &weights[video * kResamples];
            for (std::size_t resample = 0; resample < kResamples; ++resample) {
                sums[resample] += value * static_cast<float>(row[resample]);
            }
        }
    }
    return {sums.begin(), sums.end()};
}

/// The draws of Random::below, several times as fast: the engine is vectorised, and a product does the
/// dividing.
[[gnu::flatten]] PARALENS_WIDE_VECTORS void drawBelow(std::uint64_t count, std::mt19937_64& engine,
                                                      std::span<std::uint32_t> picks) {
    const std::uint64_t reciprocal = std::numeric_limits<std::uint64_t>::max() / count;
    for (std::uint32_t& pick : picks) {
        const std::uint64_t bits = engine();
        const std::uint64_t rest =
            bits - static_cast<std::uint64_t>(__uint128_t{bits} * reciprocal >> 64) * count;
        pick = static_cast<std::uint32_t>(std::min(rest, rest - count));
    }
}

using ValueOfVideo = std::pair<float, std::size_t>;

/// Goes on through `sorted`. Each resample's median is the last value met before half its count has passed.
PARALENS_WIDE_VECTORS void passOver(std::span<const ValueOfVideo> sorted,
                                    const std::vector<std::int8_t>& draws, std::span<const float> counts,
                                    std::span<float> passed, std::span<float> medians) {
    for (const auto& [stored, video] : sorted) {
        const float value = stored;
        const std::int8_t* __restrict row = &draws[video * kResamples];
        for (std::size_t resample = 0; resample < kResamples; ++resample) {
            medians[resample] = 2 * passed[resample] < counts[resample] ? value : medians[resample];
            passed[resample] += static_cast<float>(row[resample]);
        }
    }
}

template <class Number>
Number smallestAfter(std::vector<Number>& values, std::size_t smaller) {
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(smaller));
    return values[smaller];
}

template <class Number>
std::vector<Number> presentIn(std::vector<Number> values) {
    std::erase_if(values, [](Number value) { return std::isnan(value); });
    return values;
}

double statisticOf(const Measure& measure) {
    double sum = 0;
    for (const std::vector<double>& seed : measure.bySeed) {
        std::vector<double> values = presentIn(seed);
        if (measure.isMedian()) {
            sum +=
                (smallestAfter(values, (values.size() - 1) / 2) + smallestAfter(values, values.size() / 2)) /
                2;
        } else {
            sum += std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
        }
    }
    return sum / static_cast<double>(measure.bySeed.size());
}

Interval middleOf(const std::vector<float>& replicates) {
    std::vector<float> values = presentIn(replicates);
    const std::size_t tail = values.size() / 40;
    return {smallestAfter(values, tail), smallestAfter(values, values.size() - 1 - tail)};
}

} // namespace

Resampler::Resampler(const TestSet& set, std::uint64_t seed)
    : m_videoOf(set.videoOf),
      m_videos(set.videoCount()),
      m_seed(seed),
      m_draws(m_videos * kResamples),
      m_signs(m_draws.size()) {
    std::mt19937_64 engine(stableHash("videos", seed));
    const std::size_t videos = m_videos;
    // A few resamples at a time, so that each video's row is written a cache line at once.
    constexpr std::size_t kTogether = 50;
    static_assert(kResamples % kTogether == 0);
    std::vector<std::array<std::int8_t, kTogether>> drawn;
    std::vector<std::uint32_t> picks(videos);
    for (std::size_t first = 0; first < kResamples; first += kTogether) {
        drawn.assign(videos, {});
        for (std::size_t resample = 0; resample < kTogether; ++resample) {
            drawBelow(2 * videos, engine, picks);
            std::ranges::transform(picks, &m_signs[(first + resample) * videos],
                                   [](std::uint32_t pick) { return pick % 2 == 0 ? 1 : -1; });
            for (const std::span counts(drawn); const std::uint32_t pick : picks) {
                ++counts[pick / 2][resample];
            }
        }
        for (std::size_t video = 0; video < videos; ++video) {
            std::ranges::copy(drawn[video], &m_draws[video * kResamples + first]);
        }
    }
}

std::pair<std::vector<double>, std::vector<double>> Resampler::byVideo(const Measure& measure,
                                                                       std::span<const double> values) const {
    std::vector<double> sums(m_videos);
    std::vector<double> counts(m_videos);
    for (std::size_t unit = 0; unit < values.size(); ++unit) {
        if (!std::isnan(values[unit])) {
            sums[videoOf(measure, unit)] += values[unit];
            ++counts[videoOf(measure, unit)];
        }
    }
    return {std::move(sums), std::move(counts)};
}

bool Resampler::hasEnoughVideos(const Measure& measure) const {
    return m_videos - std::ranges::count(byVideo(measure, measure.bySeed.front()).second, 0) >= kFewestVideos;
}

Resampler::Replicates Resampler::medians(const Measure& measure, std::span<const double> values,
                                         const Replicates& counts) const {
    std::vector<ValueOfVideo> sorted;
    sorted.reserve(values.size());
    for (std::size_t unit = 0; unit < values.size(); ++unit) {
        if (!std::isnan(values[unit])) {
            sorted.emplace_back(values[unit], videoOf(measure, unit));
        }
    }
    std::ranges::sort(sorted, {}, &ValueOfVideo::first);
    // The resamples' medians lie near the middle. Begin below them all, and stop once all are behind.
    Replicates passed;
    const auto unfinished = [&] {
        return std::transform_reduce(passed.begin(), passed.end(), counts.begin(), std::size_t{0},
                                     std::plus(),
                                     [](float done, float count) { return 2 * done < count ? 1 : 0; });
    };
    std::size_t next = 0;
    for (std::size_t margin = sorted.size() / 32 + 1;; margin *= 2) {
        next = sorted.size() / 2 - std::min(margin, sorted.size() / 2);
        std::vector<double> before(m_videos);
        for (const auto& [value, video] : std::span(sorted).first(next)) {
            ++before[video];
        }
        passed = weightedSums(m_draws, before);
        if (next == 0 || unfinished() == kResamples) {
            break;
        }
    }
    constexpr std::size_t kBetweenChecks = 64;
    Replicates result(kResamples);
    for (; next < sorted.size() && unfinished() > 0; next += kBetweenChecks) {
        passOver(std::span(sorted).subspan(next, std::min(kBetweenChecks, sorted.size() - next)), m_draws,
                 counts, passed, result);
    }
    return result;
}

Resampler::Replicates Resampler::replicates(const Measure& measure, std::uint64_t stream) const {
    const Replicates counts = weightedSums(m_draws, byVideo(measure, measure.bySeed.front()).second);
    std::vector<Replicates> bySeed;
    for (const std::vector<double>& values : measure.bySeed) {
        if (measure.isMedian()) {
            bySeed.push_back(medians(measure, values, counts));
        } else {
            Replicates& means = bySeed.emplace_back(weightedSums(m_draws, byVideo(measure, values).first));
            std::ranges::transform(means, counts, means.begin(), std::divides());
        }
    }
    Random random(stableHash("seeds", m_seed + stream));
    Replicates result(kResamples);
    for (std::size_t resample = 0; resample < kResamples; ++resample) {
        for (std::size_t draw = 0; draw < bySeed.size(); ++draw) {
            result[resample] +=
                bySeed[random.below(bySeed.size())][resample] / static_cast<float>(bySeed.size());
        }
    }
    return result;
}

Estimate Resampler::estimate(const Measure& measure) const {
    return {statisticOf(measure),
            hasEnoughVideos(measure) ? std::optional(middleOf(replicates(measure, 0))) : std::nullopt,
            static_cast<std::size_t>(std::ranges::count_if(measure.bySeed.front(),
                                                           [](double value) { return !std::isnan(value); }))};
}

double Resampler::signFlipP(const Measure& measure, std::span<const double> changes) const {
    const std::vector<double> sums = byVideo(measure, changes).first;
    const double observed = std::abs(std::accumulate(sums.begin(), sums.end(), 0.0));
    const auto asLarge = std::ranges::count_if(
        weightedSums(m_signs, sums), [&](float sum) { return std::abs(sum) >= observed * (1 - 1e-4); });
    return static_cast<double>(asLarge + 1) / (kResamples + 1);
}

Difference Resampler::difference(const Measure& first, const Measure& second) const {
    Difference result{first.condition, first.metric, {statisticOf(first) - statisticOf(second)}};
    std::vector<double> changes;
    for (std::size_t unit = 0; unit < first.bySeed.front().size(); ++unit) {
        const double change = first.meanAt(unit) - second.meanAt(unit);
        const double gain = isRankMetric(first.metric) ? -change : change;
        result.fixed += gain > 1e-9 ? 1 : 0;
        result.broken += gain < -1e-9 ? 1 : 0;
        changes.push_back(change);
    }
    result.estimate.count = presentIn(changes).size();
    if (hasEnoughVideos(first)) {
        Replicates paired = replicates(first, 0);
        std::ranges::transform(paired, replicates(second, 1), paired.begin(), std::minus());
        result.estimate.interval = middleOf(paired);
        const auto tail = std::min(std::ranges::count_if(paired, [](float value) { return value <= 1e-4; }),
                                   std::ranges::count_if(paired, [](float value) { return value >= -1e-4; }));
        result.p = std::clamp(2.0 * static_cast<double>(tail + 1) / (kResamples + 1),
                              signFlipP(first, changes), 1.0);
    }
    judge(result);
    return result;
}

void judge(Difference& difference) {
    using Verdict = Difference::Verdict;
    const bool gains = (difference.estimate.value > 0) != isRankMetric(difference.metric);
    difference.verdict = !difference.p                    ? Verdict::TooFewVideos
                         : *difference.p >= kSignificance ? Verdict::NotDistinguishable
                         : gains                          ? Verdict::Better
                                                          : Verdict::Worse;
}

void correctByHolm(std::vector<Difference*> differences) {
    std::erase_if(differences, [](const Difference* difference) { return !difference->p; });
    std::ranges::stable_sort(differences, {}, [](const Difference* difference) { return *difference->p; });
    double largest = 0;
    for (std::size_t left = differences.size(); Difference * difference : differences) {
        largest = std::clamp(*difference->p * static_cast<double>(left--), largest, 1.0);
        difference->p = largest;
        judge(*difference);
    }
}

} // namespace paralens
