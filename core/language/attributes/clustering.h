#pragma once

#include "domain/matrix.h"

#include <array>

namespace paralens {

inline constexpr int kAttributeClusters = 3;

/// Cosine k-means on rows of unit length, started from rows far apart. Clusters are numbered from 0 without
/// gaps.
std::vector<int> clusterRows(const Matrix& rows, std::size_t clusters);

/// The rows in only as many columns as there are rows, with every product between them unchanged.
Matrix compacted(const Matrix& rows);

/// Each row's place along the first two principal components.
std::vector<std::array<double, 2>> projectToPlane(const Matrix& rows);

} // namespace paralens
