#pragma once

#include "models/architectures.h"

namespace paralens {

// Gao et al., "MIST: Multi-modal Iterative Spatial-Temporal Transformer for Long-form Video Question
// Answering" (CVPR 2023).
Architecture mist();
Architecture mistSmall();

} // namespace paralens
