#pragma once

#include "domain/progress.h"
#include "domain/test_set.h"
#include "metrics/conventions.h"
#include "metrics/robustness_table.h"

namespace paralens {

/// A row of the table.
struct Contender {
    std::string name;
    bool isBlind = false;
    std::vector<Predictions> seeds;
    bool sharesBase = false; ///< it is compared with the second row, as the first is
};

struct TableSettings {
    Conventions conventions;
    std::uint64_t seed = 0; ///< of the resampling
    bool compares = false;  ///< the first row with the second
};

/// The primary metric on the originals alone, with no interval: R1@0.5, t2v/R1 or accuracy.
double primaryFigure(const TestSet& set, const Predictions& predictions);

/// The set's queries must have truth, and each contender one seed or more. The title is left to the caller.
RobustnessTable robustnessTable(const TestSet& set, std::span<const Contender> contenders,
                                const TableSettings& settings, Progress& progress);

} // namespace paralens
