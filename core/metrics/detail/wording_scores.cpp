#include "metrics/detail/wording_scores.h"

#include "domain/text.h"
#include "metrics/average_precision.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace paralens {
namespace {

/// Past this, a column of types is no grouping.
constexpr std::size_t kMostQuestionTypes = 30;

/// A wording with all that scoring it needs.
struct Attempt {
    std::size_t index;
    const Wording& wording;
    const Query& query;
    const Prediction& prediction;
    const Prediction& ofOriginal;

    bool isComplete() const { return !prediction.missing && !ofOriginal.missing; }
};

class WordingScorer {
public:
    WordingScorer(const TestSet& set, const Predictions& predictions, const Conventions& conventions)
        : m_set(set), m_conventions(conventions) {
        for (std::size_t index = 0, original = 0; index < set.wordings.size(); ++index) {
            const Wording& wording = set.wordings[index];
            const Query& query = set.queries[wording.query];
            original = wording.kind == VariantKind::Original ? index : original;
            (wording.kind == VariantKind::Negative ? m_negatives : m_byTask[query.task()])
                .push_back(
                    {index, wording, query, predictions.byWording[index], predictions.byWording[original]});
        }
    }

    WordingScores run() {
        for (const auto& [task, attempts] : m_byTask) {
            task == Task::Grounding   ? scoreGrounding(attempts)
            : task == Task::Retrieval ? scoreRetrieval(attempts)
                                      : scoreAnswers(attempts);
        }
        scoreNegatives();
        return std::move(m_scores);
    }

private:
    Series blank(std::string metric) const {
        return {std::move(metric), std::vector(m_set.wordings.size(), kAbsent)};
    }

    template <class Agreement>
    void addAgreement(const std::string& metric, std::span<const Attempt> attempts,
                      const Agreement& agreementOf) {
        Series& series = m_scores.agreement.emplace_back(blank(metric));
        for (const Attempt& attempt : attempts) {
            if (attempt.wording.kind == VariantKind::Positive) {
                series.values[attempt.index] = attempt.isComplete() ? 100 * agreementOf(attempt) : 0;
            }
        }
    }

    void scoreGrounding(std::span<const Attempt> attempts) {
        std::vector<Series> series;
        for (const int depth : m_conventions.depths) {
            for (const double threshold : m_conventions.thresholds) {
                series.push_back(blank(concat('R', depth, '@', threshold)));
            }
        }
        series.insert(series.end(), {blank("mIoU"), blank("mAP")});
        for (const Attempt& attempt : attempts) {
            const std::vector<Span> truth = m_conventions.truthOf(attempt.query);
            const std::vector<ScoredSpan>& spans = attempt.prediction.spans;
            const auto bestOfFirst = [&](std::size_t depth) {
                double best = 0;
                for (const ScoredSpan& each : std::span(spans).first(std::min(depth, spans.size()))) {
                    best = std::max(best, m_conventions.iouOf(each.span, truth));
                }
                return best;
            };
            auto next = series.begin();
            for (const int depth : m_conventions.depths) {
                const double best = bestOfFirst(depth);
                for (const double threshold : m_conventions.thresholds) {
                    (next++)->values[attempt.index] = m_conventions.isHit(best, threshold) ? 100 : 0;
                }
            }
            (next++)->values[attempt.index] = 100 * bestOfFirst(1);
            next->values[attempt.index] = 100 * averagePrecision(spans, truth, m_conventions);
        }
        std::ranges::move(series, std::back_inserter(m_scores.quality));
        addAgreement("span IoU", attempts, [](const Attempt& attempt) {
            const auto& [own, original] = std::tie(attempt.prediction.spans, attempt.ofOriginal.spans);
            return own.empty() || original.empty() ? 0 : intersectionOverUnion(own[0].span, original[0].span);
        });
    }

    void scoreRetrieval(std::span<const Attempt> attempts) {
        const auto last = static_cast<double>(m_set.videoCount());
        Series ranks = blank({});
        for (const Attempt& attempt : attempts) {
            ranks.values[attempt.index] =
                attempt.prediction.missing ? last : m_conventions.rankOf(attempt.prediction.place);
        }
        for (Series& series : rankSeries("t2v", ranks.values, m_conventions)) {
            // In a gallery of ten or fewer, even the last rank would be a hit.
            for (const Attempt& attempt : attempts) {
                if (attempt.prediction.missing && !series.metric.ends_with('R')) {
                    series.values[attempt.index] = 0;
                }
            }
            m_scores.quality.push_back(std::move(series));
        }
        addAgreement("top-10 overlap", attempts, [](const Attempt& attempt) {
            const std::vector<std::int32_t>& top = attempt.ofOriginal.topVideos;
            const auto shared = std::ranges::count_if(attempt.prediction.topVideos, [&](std::int32_t video) {
                return std::ranges::find(top, video) != top.end();
            });
            return static_cast<double>(shared) / static_cast<double>(std::max<std::size_t>(1, top.size()));
        });
    }

    void scoreAnswers(std::span<const Attempt> attempts) {
        // Options can repeat, so it is their texts that are compared.
        const auto textOf = [](const Attempt& attempt, const Prediction& prediction) {
            return prediction.answer == kNoAnswer ? std::string_view()
                                                  : attempt.query.options[prediction.answer];
        };
        Series all = blank("accuracy");
        std::map<std::string, std::vector<std::size_t>> byType;
        for (const Attempt& attempt : attempts) {
            all.values[attempt.index] =
                textOf(attempt, attempt.prediction) == attempt.query.rightAnswer() ? 100 : 0;
            byType[attempt.query.type].push_back(attempt.index);
        }
        m_scores.quality.push_back(all);
        for (const auto& [type, indices] : byType) {
            if (!type.empty() && byType.size() <= kMostQuestionTypes) {
                Series& series = m_scores.quality.emplace_back(blank("accuracy/" + type));
                for (const std::size_t index : indices) {
                    series.values[index] = all.values[index];
                }
            }
        }
        addAgreement("same answer", attempts, [&](const Attempt& attempt) {
            return textOf(attempt, attempt.prediction) == textOf(attempt, attempt.ofOriginal) ? 1.0 : 0.0;
        });
    }

    void scoreNegatives() {
        m_scores.contrast = blank("accuracy");
        const bool anyScored = std::ranges::any_of(m_negatives, [](const Attempt& attempt) {
            return !attempt.prediction.missing && (attempt.query.isQuestion() || attempt.prediction.score);
        });
        for (const Attempt& attempt : anyScored ? std::span(m_negatives) : std::span<Attempt>()) {
            const auto& [negative, truth] = std::tie(attempt.prediction.score, attempt.ofOriginal.score);
            double& value = m_scores.contrast.values[attempt.index];
            if (attempt.query.isQuestion()) {
                value = attempt.prediction.answer == attempt.query.answer ? 100 : 0;
            } else {
                value = !negative || !truth || *negative > *truth ? 0 : *negative == *truth ? 50 : 100;
            }
        }
    }

    const TestSet& m_set;
    const Conventions& m_conventions;
    std::map<Task, std::vector<Attempt>> m_byTask;
    std::vector<Attempt> m_negatives;
    WordingScores m_scores;
};

} // namespace

WordingScores scoreWordings(const TestSet& set, const Predictions& predictions,
                            const Conventions& conventions) {
    return WordingScorer(set, predictions, conventions).run();
}

std::vector<Series> rankSeries(const std::string& direction, std::span<const double> ranks,
                               const Conventions& conventions) {
    std::vector<Series> all;
    for (const int depth : {1, 5, 10}) {
        Series& series = all.emplace_back(Series{concat(direction, "/R", depth)});
        series.values.reserve(ranks.size());
        for (const double rank : ranks) {
            series.values.push_back(std::isnan(rank) ? kAbsent : conventions.isInTop(rank, depth) ? 100 : 0);
        }
    }
    for (const char* name : {"/MdR", "/MnR"}) {
        all.push_back({direction + name, {ranks.begin(), ranks.end()}});
    }
    return all;
}

} // namespace paralens
