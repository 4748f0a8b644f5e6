#pragma once

#include "workflows/models/live_model.h"

namespace paralens {

/// A worker that reads videos itself, and returns spans, scores or answers.
std::unique_ptr<LiveModel> makeWorkerModel(std::shared_ptr<Worker> worker, const Project& project,
                                           Progress& progress);

} // namespace paralens
