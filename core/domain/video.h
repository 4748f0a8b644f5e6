#pragma once

#include "domain/matrix.h"
#include "domain/span.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace paralens {

struct Video {
    std::int64_t id = 0; ///< 0 for a video that belongs to no project
    std::filesystem::path path;
    std::string fingerprint;
    double durationSeconds = 0;
    double decodableSeconds = 0; ///< less than the duration where the file is cut short

    std::string name() const { return path.filename().string(); }
    bool isTruncated() const { return decodableSeconds < durationSeconds; }
};

/// Which frames stand for a video. It is cut into equal bins, and the frame shown at the middle of each is
/// taken.
struct Sampling {
    enum class Unit { PerSecond, PerVideo };
    double frames = 1;
    Unit unit = Unit::PerSecond;

    std::vector<Span> bins(double durationSeconds) const;
    std::string describe() const;
    bool operator==(const Sampling&) const = default;
};

/// One embedding, of unit length, for each bin.
struct VideoFeatures {
    std::vector<Span> bins;
    Matrix frames;
};

} // namespace paralens
