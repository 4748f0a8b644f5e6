#pragma once

#include "models/architectures.h"

namespace paralens {

// Zhang et al., "Learning 2D Temporal Adjacent Networks for Moment Localization with Natural Language" (AAAI
// 2020).
Architecture tan2d();
Architecture tan2dSmall();

} // namespace paralens
