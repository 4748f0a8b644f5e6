#pragma once

#include "models/architectures.h"

namespace paralens {

// Wang et al., "Weakly Supervised Temporal Adjacent Network for Language Grounding" (IEEE TMM).
Architecture wstan();
Architecture wstanSmall();

} // namespace paralens
