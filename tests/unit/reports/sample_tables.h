#pragma once

#include "metrics/robustness_table.h"

namespace paralens::test {

/// Made-up figures for three models and two blind rows, under every condition, with 25 slices.
RobustnessTable fullTable();
/// One model on two videos: no intervals, variants, differences or slices.
RobustnessTable bareTable();
/// fullTable(), with `name` wherever a user's words can go.
RobustnessTable tableNamed(const std::string& name);

} // namespace paralens::test
