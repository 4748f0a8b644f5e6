#pragma once

#include "metrics/robustness.h"

namespace paralens {

/// Names one number of a RobustnessTable.
struct FigureKey {
    std::size_t row = 0;
    Condition condition = Condition::Original;
    std::string metric;
    bool isDifference = false; ///< that row less the second
    std::string family;        ///< of the slice; empty for the whole set
    std::string slice;

    bool operator==(const FigureKey&) const = default;
};

/// The primary comparison or, with one model, that model's figure under the same condition.
FigureKey primaryFigureOf(const RobustnessTable& table);

/// One query's share in a figure. Each value is a mean over seeds.
struct Case {
    std::string queryId;
    std::string text;
    Wording wording;              ///< the worst of those that the figure counts
    double value = 0;             ///< of the figure's row
    std::optional<double> ofBase; ///< for a difference
    /// The value or the difference, signed so that lower is worse.
    double merit = 0;
};

/// Worst first. Among equals, those come first whose original did best, as wording alone breaks them. From
/// video to text a case is a video, under its first caption. Only the first two contenders and the figure's
/// own need seeds.
std::vector<Case> casesOf(const TestSet& set, std::span<const Contender> contenders,
                          const Conventions& conventions, const FigureKey& key);

/// A case's place among all.
struct CaseStanding {
    std::size_t worse = 0;
    std::size_t equal = 0; ///< itself included
    std::size_t better = 0;
    bool operator==(const CaseStanding&) const = default;
};
/// `cases` are worst first.
CaseStanding standingOf(const Case& own, std::span<const Case> cases);

} // namespace paralens
