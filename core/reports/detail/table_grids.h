#pragma once

#include "metrics/robustness_table.h"
#include "reports/detail/grid.h"

namespace paralens::reports {

/// The headline with intervals, its paired differences, the other metrics and the slices, as far as there are
/// any. The headline is always there, and first.
std::vector<Grid> gridsOf(const RobustnessTable& table);

} // namespace paralens::reports
