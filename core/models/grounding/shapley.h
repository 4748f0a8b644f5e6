#pragma once

#include "neural/detail/tensors.h"

namespace paralens {

/// The Shapley interaction of each row with each column of `alignment`, which has no negative number. Rows
/// and columns are the players. A coalition is worth the best alignment that each of its members has within
/// it, as a mean over all rows plus one over all columns, halved.
at::Tensor shapleyInteractions(const at::Tensor& alignment);

} // namespace paralens
