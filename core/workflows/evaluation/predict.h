#pragma once

#include "workflows/models/live_model.h"

namespace paralens {

/// Puts every wording of the set to the model. `videos` are the set's, in its order.
Predictions predict(LiveModel& model, const TestSet& set, std::span<const Video> videos, Progress& progress);

} // namespace paralens
