#pragma once

#include "domain/matrix.h"

#include <filesystem>
#include <functional>

namespace paralens {

struct FeatureEntry {
    std::string videoName;          ///< empty where the file is one video's, so that its own name serves
    Matrix frames;                  ///< time by width; a single vector is one row
    std::vector<double> timestamps; ///< seconds, increasing, one a row; empty if the file has none
    double durationSeconds = 0;     ///< if the file says
    std::string encoder;            ///< if the file says
    std::string problem;            ///< why this entry cannot be used
};

bool hasFeatureExtension(const std::filesystem::path& path);

/// One entry at a time, so that a file of many gigabytes is never in memory whole. A bad file throws.
void readFeatureFile(const std::filesystem::path& path, const std::function<void(FeatureEntry)>& onEntry);

} // namespace paralens
