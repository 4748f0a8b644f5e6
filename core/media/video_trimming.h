#pragma once

#include "domain/progress.h"
#include "domain/span.h"

#include <filesystem>

namespace paralens {

/// Writes exactly that stretch as a small, upright MP4 file, with no sound and none of the source's metadata.
void trimVideo(const std::filesystem::path& source, const Span& span, const std::filesystem::path& target,
               const Progress& progress);

} // namespace paralens
