#pragma once

#include "models/architectures.h"

namespace paralens {

// Yang et al., "Just Ask: Learning to Answer Questions from Millions of Narrated Videos" (ICCV 2021).
Architecture justAsk();
Architecture justAskSmall();

} // namespace paralens
