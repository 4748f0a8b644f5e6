#pragma once

#include "models/architectures.h"

namespace paralens {

// Zheng et al., "Weakly Supervised Video Moment Localization with Contrastive Negative Sample Mining" (AAAI
// 2022).
Architecture cnm();
Architecture cnmSmall();

} // namespace paralens
