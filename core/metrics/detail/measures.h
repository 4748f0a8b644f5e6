#pragma once

#include "metrics/detail/wording_scores.h"
#include "metrics/robustness_table.h"

#include <functional>

namespace paralens {

/// One cell of the table before it is summarised.
struct Measure {
    Condition condition = Condition::Original;
    std::string metric;
    /// For each seed, a value for each query or, from video to text, each video. kAbsent where it has none.
    std::vector<std::vector<double>> bySeed;

    bool isByVideo() const { return metric.starts_with("v2t/"); }
    bool hasValues() const;
    double meanAt(std::size_t unit) const; ///< over the seeds
    bool isMedian() const { return metric.ends_with("/MdR"); }
};

/// Says, of an index among the set's wordings, whether that wording counts.
using WordingFilter = std::function<bool(std::size_t)>;

/// The figures of one model over its seeds.
class ModelMeasures {
public:
    ModelMeasures(const TestSet& set, std::span<const Predictions> seeds, const Conventions& conventions);

    /// Those that have any value, in the order to show them.
    const std::vector<Measure>& all() const { return m_measures; }
    /// Null if there is none.
    const Measure* find(Condition condition, const std::string& metric) const;
    /// For each query, the mean over its wordings that count. Under HardNegative, `metric` is "accuracy".
    Measure meanWhere(Condition condition, const std::string& metric, const WordingFilter& counts) const;
    /// A value for each wording, in place of each query. It is absent where the figure does not count it.
    Measure byWording(Condition condition, const std::string& metric) const;

private:
    void add(Measure measure);
    void addQuality(std::size_t series);
    void addVideoToText(std::span<const Predictions> seeds, const Conventions& conventions);
    WordingFilter ofKind(VariantKind kind) const;

    const TestSet& m_set;
    std::vector<std::size_t> m_offsets;
    std::vector<bool> m_hasRewrites; ///< for each query
    std::vector<WordingScores> m_scores;
    std::vector<Measure> m_measures;
};

} // namespace paralens
