#include "domain/video.h"

#include "domain/text.h"

#include <cmath>

namespace paralens {

std::vector<std::string> Video::identities() const {
    std::vector all{fingerprint};
    for (const auto& entry : featureFiles) {
        all.push_back(entry.second);
    }
    return all;
}

std::vector<Span> Sampling::bins(double durationSeconds) const {
    const double width = unit == Unit::PerSecond ? 1 / frames : durationSeconds / frames;
    // A remainder of under half a bin joins the last one.
    const long count = std::max(1L, std::lround(durationSeconds / width));
    std::vector<Span> result;
    result.reserve(count);
    for (long index = 0; index < count; ++index) {
        result.push_back({static_cast<double>(index) * width, static_cast<double>(index + 1) * width});
    }
    result.back().endSeconds = durationSeconds;
    return result;
}

std::string Sampling::describe() const {
    return concat(frames, frames == 1 ? " frame a " : " frames a ",
                  unit == Unit::PerSecond ? "second" : "video");
}

} // namespace paralens
