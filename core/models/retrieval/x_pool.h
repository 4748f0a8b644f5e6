#pragma once

#include "models/architectures.h"

namespace paralens {

// Gorti et al., "X-Pool: Cross-Modal Language-Video Attention for Text-Video Retrieval" (CVPR 2022).
Architecture xPool();
Architecture xPoolSmall();

} // namespace paralens
