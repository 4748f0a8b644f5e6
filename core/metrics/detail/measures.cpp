#include "metrics/detail/measures.h"

#include "domain/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace paralens {
namespace {

double worseOf(double a, double b, std::string_view metric) {
    return isRankMetric(metric) ? std::fmax(a, b) : std::fmin(a, b);
}

const Series& seriesIn(const WordingScores& scores, Condition condition, const std::string& metric) {
    const std::vector<Series>& among =
        condition == Condition::Consistency ? scores.agreement : scores.quality;
    return condition == Condition::HardNegative ? scores.contrast
                                                : *std::ranges::find(among, metric, &Series::metric);
}

} // namespace

double Measure::meanAt(std::size_t unit) const {
    double sum = 0;
    for (const std::vector<double>& seed : bySeed) {
        sum += seed[unit];
    }
    return sum / static_cast<double>(bySeed.size());
}

bool Measure::hasValues() const {
    return std::ranges::all_of(bySeed, [](const std::vector<double>& values) {
        return std::ranges::any_of(values, [](double value) { return !std::isnan(value); });
    });
}

ModelMeasures::ModelMeasures(const TestSet& set, std::span<const Predictions> seeds,
                             const Conventions& conventions)
    : m_set(set), m_offsets(set.wordingOffsets()), m_hasRewrites(set.queries.size()) {
    for (const Wording& wording : set.wordings) {
        if (wording.kind == VariantKind::Positive) {
            m_hasRewrites[wording.query] = true;
        }
    }
    for (const Predictions& seed : seeds) {
        m_scores.push_back(scoreWordings(set, seed, conventions));
    }
    for (std::size_t series = 0; series < m_scores.front().quality.size(); ++series) {
        addQuality(series);
    }
    addVideoToText(seeds, conventions);
    if (set.wordings.size() == set.queries.size()) {
        return;
    }
    add(meanWhere(Condition::HardNegative, "accuracy", ofKind(VariantKind::Negative)));
    for (const Component component : kComponents) {
        Measure measure = meanWhere(Condition::HardNegative, "accuracy", [&](std::size_t index) {
            return set.wordings[index].component == component;
        });
        measure.metric = concat("accuracy/", nameOf(component));
        add(std::move(measure));
    }
    for (const Series& series : m_scores.front().agreement) {
        add(meanWhere(Condition::Consistency, series.metric, ofKind(VariantKind::Positive)));
    }
    std::ranges::stable_sort(m_measures, {}, &Measure::condition);
}

const Measure* ModelMeasures::find(Condition condition, const std::string& metric) const {
    const auto found = std::ranges::find_if(m_measures, [&](const Measure& measure) {
        return measure.condition == condition && measure.metric == metric;
    });
    return found != m_measures.end() ? &*found : nullptr;
}

WordingFilter ModelMeasures::ofKind(VariantKind kind) const {
    return [this, kind](std::size_t index) { return m_set.wordings[index].kind == kind; };
}

void ModelMeasures::add(Measure measure) {
    if (measure.hasValues()) {
        m_measures.push_back(std::move(measure));
    }
}

Measure ModelMeasures::meanWhere(Condition condition, const std::string& metric,
                                 const WordingFilter& counts) const {
    Measure measure{condition, metric};
    for (const WordingScores& scores : m_scores) {
        const Series& series = seriesIn(scores, condition, metric);
        std::vector<double>& means = measure.bySeed.emplace_back();
        means.reserve(m_set.queries.size());
        for (std::size_t query = 0; query < m_set.queries.size(); ++query) {
            double sum = 0;
            int count = 0;
            for (std::size_t index = m_offsets[query]; index < m_offsets[query + 1]; ++index) {
                if (!std::isnan(series.values[index]) && counts(index)) {
                    sum += series.values[index];
                    ++count;
                }
            }
            means.push_back(count > 0 ? sum / count : kAbsent);
        }
    }
    return measure;
}

Measure ModelMeasures::byWording(Condition condition, const std::string& metric) const {
    const auto counts = [&](const Wording& wording) {
        return condition == Condition::HardNegative
                   ? metric == "accuracy" || metric == "accuracy/" + std::string(nameOf(wording.component))
                   : condition == Condition::Worst ||
                         (wording.kind == VariantKind::Original) == (condition <= Condition::OriginalPaired);
    };
    Measure measure{condition, metric};
    for (const WordingScores& scores : m_scores) {
        std::vector<double>& values = measure.bySeed.emplace_back(seriesIn(scores, condition, metric).values);
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] =
                !std::isnan(values[index]) && counts(m_set.wordings[index]) ? values[index] : kAbsent;
        }
    }
    return measure;
}

void ModelMeasures::addQuality(std::size_t series) {
    const std::string& metric = m_scores.front().quality[series].metric;
    add(meanWhere(Condition::Original, metric, ofKind(VariantKind::Original)));
    if (std::ranges::find(m_hasRewrites, true) == m_hasRewrites.end()) {
        return;
    }
    add(meanWhere(Condition::OriginalPaired, metric, [&](std::size_t index) {
        return m_set.wordings[index].kind == VariantKind::Original &&
               m_hasRewrites[m_set.wordings[index].query];
    }));
    add(meanWhere(Condition::Rewritten, metric, ofKind(VariantKind::Positive)));
    Measure worst{Condition::Worst, metric};
    for (const WordingScores& scores : m_scores) {
        std::vector<double>& values = worst.bySeed.emplace_back(m_set.queries.size(), kAbsent);
        for (std::size_t index = 0; index < m_set.wordings.size(); ++index) {
            if (const std::size_t query = m_set.wordings[index].query; m_hasRewrites[query]) {
                values[query] = worseOf(values[query], scores.quality[series].values[index], metric);
            }
        }
    }
    add(std::move(worst));
}

void ModelMeasures::addVideoToText(std::span<const Predictions> seeds, const Conventions& conventions) {
    const std::size_t videos = m_set.videoCount();
    std::vector<bool> hasCaption(videos);
    std::vector<bool> hasRewrite(videos);
    for (std::size_t query = 0; query < m_set.queries.size(); ++query) {
        if (const std::size_t video = m_set.videoOf[query]; m_set.queries[query].task() == Task::Retrieval) {
            hasCaption[video] = true;
            hasRewrite[video] = hasRewrite[video] || m_hasRewrites[query];
        }
    }
    std::vector<Measure> measures;
    for (const Predictions& seed : seeds) {
        std::vector<double> ranks;
        ranks.reserve(seed.captionPlaces.size());
        for (const CaptionPlace& place : seed.captionPlaces) {
            ranks.push_back(conventions.rankOf(conventions.videoToText == Conventions::VideoToText::Videos
                                                   ? place.amongVideos
                                                   : place.amongCaptions));
        }
        const std::size_t rounds = ranks.size() / videos;
        for (std::size_t next = 0; const auto& [metric, values] : rankSeries("v2t", ranks, conventions)) {
            std::array<std::vector<double>, 4> byCondition;
            byCondition.fill(std::vector(videos, kAbsent));
            auto& [original, paired, rewritten, worst] = byCondition;
            for (std::size_t video = 0; video < videos && rounds > 0; ++video) {
                original[video] = hasCaption[video] ? values[video] : kAbsent;
                if (hasRewrite[video]) {
                    paired[video] = worst[video] = values[video];
                    rewritten[video] = 0;
                    for (std::size_t round = 1; round < rounds; ++round) {
                        rewritten[video] += values[round * videos + video] / static_cast<double>(rounds - 1);
                        worst[video] = worseOf(worst[video], values[round * videos + video], metric);
                    }
                }
            }
            for (std::size_t condition = 0; condition < byCondition.size(); ++condition, ++next) {
                if (next == measures.size()) {
                    measures.push_back({kConditions[condition], metric});
                }
                measures[next].bySeed.push_back(std::move(byCondition[condition]));
            }
        }
    }
    for (Measure& measure : measures) {
        add(std::move(measure));
    }
}

} // namespace paralens
