#pragma once

#include "domain/video_extension.h"

#include <filesystem>

namespace paralens {

struct VideoLength {
    double durationSeconds = 0;
    double decodableSeconds = 0; ///< less where the file ends before its header says
};

/// Reads every packet without decoding it, because headers are often wrong about length.
VideoLength scanVideo(const std::filesystem::path& path);

} // namespace paralens
