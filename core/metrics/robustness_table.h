#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace paralens {

enum class Condition {
    Original,       ///< every query, as the dataset words it
    OriginalPaired, ///< the same, but only the queries that have rewrites; the next two compare with this
    Rewritten,      ///< the mean over a query's rewrites
    Worst,          ///< a query's worst wording, the original included
    HardNegative,   ///< "accuracy": how often the true text outscores its negative; also "accuracy/verb"...
    Consistency     ///< agreement with the original's prediction: "span IoU", "top-10 overlap", "same answer"
};
inline constexpr std::array kConditions{Condition::Original,     Condition::OriginalPaired,
                                        Condition::Rewritten,    Condition::Worst,
                                        Condition::HardNegative, Condition::Consistency};

/// "original", "original_paired", "rewritten", "worst", "hard_negative" or "consistency".
inline std::string_view nameOf(Condition condition) {
    constexpr std::array names{"original", "original_paired", "rewritten",
                               "worst",    "hard_negative",   "consistency"};
    return names.at(static_cast<std::size_t>(condition));
}

/// Ranks are as they are, and all else is in percent.
inline bool isRankMetric(std::string_view metric) {
    return metric.ends_with("MdR") || metric.ends_with("MnR");
}

struct Interval {
    double low = 0;
    double high = 0;
};

struct Estimate {
    double value = 0;
    std::optional<Interval> interval; ///< 95%; none where there are too few videos
    std::size_t count = 0;            ///< of queries or, from video to text, of videos
};

/// The first row's figure less the second's, on the same queries.
struct Difference {
    enum class Verdict { Better, Worse, NotDistinguishable, TooFewVideos };

    Condition condition = Condition::Original;
    std::string metric;
    Estimate estimate;
    std::optional<double> p; ///< in a slice, after Holm's correction
    Verdict verdict = Verdict::TooFewVideos;
    std::size_t fixed = 0;  ///< queries on which the first row does better
    std::size_t broken = 0; ///< and worse
    bool isPrimary = false; ///< the one comparison that is chosen beforehand
};

/// "better", "worse", "not distinguishable" or "too few videos".
inline std::string_view nameOf(Difference::Verdict verdict) {
    constexpr std::array names{"better", "worse", "not distinguishable", "too few videos"};
    return names.at(static_cast<std::size_t>(verdict));
}

struct RobustnessRow {
    std::string name;
    bool isBlind = false;
    std::size_t seeds = 1;
    std::size_t missing = 0; ///< predictions, over all seeds; each counts as a miss
    /// By metric. A condition or a metric that the model cannot give is absent.
    std::map<Condition, std::map<std::string, Estimate>> cells;
    /// This row less the second, if it is a further recipe on the same base.
    std::vector<Difference> differences;

    std::optional<Estimate> find(Condition condition, const std::string& metric) const {
        const bool has = cells.contains(condition) && cells.at(condition).contains(metric);
        return has ? std::optional(cells.at(condition).at(metric)) : std::nullopt;
    }
};

struct Slice {
    std::string family; ///< "rewrite type", "length"...
    std::string name;
    Condition condition = Condition::Rewritten;
    std::string metric;
    std::vector<std::optional<Estimate>> byRow;
    std::optional<Difference> difference;
};

/// How some models fare on one frozen test set. Any of its texts may hold a user's words.
struct RobustnessTable {
    std::string title;
    std::string conventions;   ///< one line, which goes wherever the figures go
    std::string primaryMetric; ///< "R1@0.5", "t2v/R1" or "accuracy"
    /// The metrics of each condition that has any, in the order to show them.
    std::map<Condition, std::vector<std::string>> metrics;
    std::size_t queries = 0;
    std::size_t videos = 0;
    std::size_t queriesWithRewrites = 0;
    std::size_t queriesWithNegatives = 0;
    std::vector<RobustnessRow> rows;     ///< the models, then the blind rows
    std::vector<Difference> differences; ///< empty unless there are two models
    std::vector<Slice> slices;
    std::vector<std::string> notes; ///< whole sentences, which go wherever the figures go

    const std::vector<Difference>& differencesOf(std::size_t row) const {
        return row == 0 ? differences : rows[row].differences;
    }
};

} // namespace paralens
