#pragma once

#include "models/architectures.h"

namespace paralens {

// Jung et al., "Background-aware Moment Detection for Video Moment Retrieval" (WACV 2025).
Architecture bmDetr();
Architecture bmDetrSmall();

} // namespace paralens
