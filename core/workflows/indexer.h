#pragma once

#include "domain/error.h"
#include "workflows/models/encoder.h"

namespace paralens {

/// Encodes and stores the frames of those videos that have no features yet, and gives how many it finished.
/// Decoding runs ahead of the encoder, and batches run on from one video into the next. `onFailure` hears of
/// each video that cannot be read, and may throw to end the work. What is done by then is kept.
int indexVideos(Engine& engine, Encoder& encoder, const Workspace::Features& features,
                std::span<const Video> videos, Progress& progress,
                const std::function<void(const Error&)>& onFailure);

} // namespace paralens
