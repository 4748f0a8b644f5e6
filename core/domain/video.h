#pragma once

#include "domain/matrix.h"
#include "domain/span.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace paralens {

inline constexpr double kLongestVideoSeconds = 48 * 3600;

struct Video {
    std::int64_t id = 0; ///< 0 for a video that belongs to no project, and negative for one without a file
    std::filesystem::path path; ///< or, without a file, the name that a dataset knows it by
    std::string fingerprint;
    double durationSeconds = 0;
    double decodableSeconds = 0;                     ///< less than the duration where the file is cut short
    std::map<std::string, std::string> featureFiles; ///< of imported features, by the name of their set

    bool hasFile() const { return id >= 0; }
    std::string name() const { return (hasFile() ? path.filename() : path).string(); }
    /// Digests of its file and its features. Any of them tells it again later.
    std::vector<std::string> identities() const;
    bool isTruncated() const { return decodableSeconds < durationSeconds; }
    bool hasPossibleLength() const {
        return decodableSeconds > 0 && decodableSeconds <= durationSeconds &&
               durationSeconds <= kLongestVideoSeconds;
    }
};

/// Which frames stand for a video. It is cut into equal bins, and the frame shown at the middle of each is
/// taken.
struct Sampling {
    enum class Unit { PerSecond, PerVideo };
    static constexpr double kMostPerSecond = 30;
    static constexpr int kMostPerVideo = 10'000;

    double frames = 1;
    Unit unit = Unit::PerSecond;

    std::vector<Span> bins(double durationSeconds) const;
    bool isWithinLimits() const {
        return frames > 0 && frames <= (unit == Unit::PerSecond ? kMostPerSecond : kMostPerVideo);
    }
    std::string describe() const;
    bool operator==(const Sampling&) const = default;
};

/// One embedding, of unit length, for each bin.
struct VideoFeatures {
    std::vector<Span> bins;
    Matrix frames;
};

} // namespace paralens
