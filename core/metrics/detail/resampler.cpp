#include "metrics/detail/resampler.h"

#include "domain/random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace paralens {
namespace {

/// For each resample, the sum over videos of weight times value.
std::vector<float> weightedSums(const std::vector<std::int8_t>& weights, std::span<const double> byVideo) {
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
            std::ranges::sort(values);
            sum += (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
        } else {
            sum += std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
        }
    }
    return sum / static_cast<double>(measure.bySeed.size());
}

Interval middleOf(const std::vector<float>& replicates) {
    std::vector<float> sorted = presentIn(replicates);
    std::ranges::sort(sorted);
    const std::size_t tail = sorted.size() / 40;
    return {sorted[tail], sorted[sorted.size() - 1 - tail]};
}

double meanOverSeeds(const Measure& measure, std::size_t unit) {
    double sum = 0;
    for (const std::vector<double>& seed : measure.bySeed) {
        sum += seed[unit];
    }
    return sum / static_cast<double>(measure.bySeed.size());
}

} // namespace

Resampler::Resampler(const TestSet& set, std::uint64_t seed)
    : m_videoOf(set.videoOf),
      m_videos(set.videoCount()),
      m_seed(seed),
      m_draws(m_videos * kResamples),
      m_signs(m_draws.size()) {
    Random random(stableHash("videos", seed));
    std::vector<std::int8_t> drawn;
    for (std::size_t resample = 0; resample < kResamples; ++resample) {
        drawn.assign(m_videos, 0);
        for (std::size_t draw = 0; draw < m_videos; ++draw) {
            const std::size_t video = random.below(2 * m_videos);
            ++drawn[video / 2];
            m_signs[resample * m_videos + draw] = video % 2 == 0 ? 1 : -1;
        }
        for (std::size_t video = 0; video < m_videos; ++video) {
            m_draws[video * kResamples + resample] = drawn[video];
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
    return {sums, counts};
}

bool Resampler::hasEnoughVideos(const Measure& measure) const {
    return m_videos - std::ranges::count(byVideo(measure, measure.bySeed.front()).second, 0) >= kFewestVideos;
}

Resampler::Replicates Resampler::medians(const Measure& measure, std::span<const double> values,
                                         const Replicates& counts) const {
    std::vector<std::pair<float, std::size_t>> sorted;
    for (std::size_t unit = 0; unit < values.size(); ++unit) {
        if (!std::isnan(values[unit])) {
            sorted.emplace_back(values[unit], videoOf(measure, unit));
        }
    }
    std::ranges::sort(sorted);
    std::array<float, kResamples> passed{};
    std::array<float, kResamples> result{};
    for (const auto& [value, video] : sorted) {
        const std::int8_t* row = &m_draws[video * kResamples];
        for (std::size_t resample = 0; resample < kResamples; ++resample) {
            result[resample] = 2 * passed[resample] < counts[resample] ? value : result[resample];
            passed[resample] += static_cast<float>(row[resample]);
        }
    }
    return {result.begin(), result.end()};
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
            presentIn(measure.bySeed.front()).size()};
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
        const double change = meanOverSeeds(first, unit) - meanOverSeeds(second, unit);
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
