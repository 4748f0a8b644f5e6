#pragma once

#include "models/architectures.h"

namespace paralens {

// Wang et al., "Text Is MASS: Modeling as Stochastic Embedding for Text-Video Retrieval" (CVPR 2024).
Architecture tMass();
Architecture tMassSmall();

} // namespace paralens
