#pragma once

#include "domain/matrix.h"

namespace paralens {

/// A column of its own for each row, at the least sum of costs. It is for a handful of columns, and no more
/// rows.
std::vector<long> cheapestAssignment(const Matrix& costs);

} // namespace paralens
