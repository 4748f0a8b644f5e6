#pragma once

#include "metrics/robustness_table.h"

#include <algorithm>

namespace paralens {

/// The points at which a heat map's colour is full. The scale is fixed, so that small gaps look small.
inline constexpr double kHottestPoints = 20;

/// From -1 to 1.
inline double heatOf(double points) {
    return std::clamp(points / kHottestPoints, -1.0, 1.0);
}

/// How far a row's figure on a slice lies from its own on the whole set.
inline double heatOf(const RobustnessTable& table, const Slice& slice, std::size_t row) {
    const std::optional<Estimate> whole = table.rows[row].find(slice.condition, slice.metric);
    return slice.byRow[row] && whole ? heatOf(slice.byRow[row]->value - whole->value) : 0;
}

} // namespace paralens
