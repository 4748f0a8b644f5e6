#pragma once

#include "models/architectures.h"

namespace paralens {

// Fang et al., "UATVR: Uncertainty-Adaptive Text-Video Retrieval" (ICCV 2023).
Architecture uatvr();
Architecture uatvrSmall();

} // namespace paralens
