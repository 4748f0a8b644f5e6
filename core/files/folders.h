#pragma once

#include <filesystem>

namespace paralens {

// This user's folders for ParaLens.

/// Downloads, and other things that can be made again.
std::filesystem::path cacheFolder();
std::filesystem::path configFolder();
std::filesystem::path dataFolder();

inline std::filesystem::path sampleProjectFolder() {
    return dataFolder() / "sample";
}

} // namespace paralens
