#pragma once

#include "models/architectures.h"

namespace paralens {

// The Mutual Matching Network of Wang et al., "Negative Sample Matters" (AAAI 2022).
Architecture mmn();
Architecture mmnSmall();

} // namespace paralens
