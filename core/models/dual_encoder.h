#pragma once

#include "models/model_setup.h"

namespace paralens {

/// Frozen SigLIP or CLIP with a residual adapter on the text side, for grounding, retrieval and multiple
/// choice. A video or span is the mean of its frames. The adapter starts at zero, so untrained it is the
/// encoder itself. Texts that share no space with the frames get a learned projection too.
std::unique_ptr<BaseModel> makeDualEncoder(ModelSetup setup);

} // namespace paralens
