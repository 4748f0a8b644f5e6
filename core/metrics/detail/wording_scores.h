#pragma once

#include "domain/test_set.h"
#include "metrics/conventions.h"

#include <limits>

namespace paralens {

/// Stands where a metric does not apply.
inline constexpr double kAbsent = std::numeric_limits<double>::quiet_NaN();

struct Series {
    std::string metric;
    std::vector<double> values;
};

/// The figures of one seed. Each series has a value for each wording.
struct WordingScores {
    std::vector<Series> quality;   ///< of originals and rewrites
    std::vector<Series> agreement; ///< of rewrites, with their original
    Series contrast;               ///< of negatives: 100 if the original outscores it, and 50 for a tie
};

WordingScores scoreWordings(const TestSet& set, const Predictions& predictions,
                            const Conventions& conventions);

/// R@1, R@5, R@10, MdR and MnR, each with its value for each rank. The last two are the ranks themselves.
std::vector<Series> rankSeries(const std::string& direction, std::span<const double> ranks,
                               const Conventions& conventions);

} // namespace paralens
