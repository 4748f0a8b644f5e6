#pragma once

#include "models/architectures.h"

namespace paralens {

// Li et al., "G2L: Semantically Aligned and Uniform Video Grounding via Geodesic and Game Theory" (ICCV
// 2023).
Architecture g2l();
Architecture g2lSmall();

} // namespace paralens
