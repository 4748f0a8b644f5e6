#pragma once

#include "neural/detail/tensors.h"

namespace paralens {

/// Distances along the graph that leads from each point to its nearest neighbours. A step is 1 − cos long.
class Geodesics {
public:
    /// `points` are rows of unit length.
    Geodesics(const at::Tensor& points, long neighbours);

    /// For each point, 1 less its distance from `source`, and 0 if that is further or has no path.
    std::vector<float> closenessTo(long source) const;

private:
    at::Tensor m_cosines; ///< points by neighbours
    at::Tensor m_neighbours;
};

} // namespace paralens
