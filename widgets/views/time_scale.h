#pragma once

#include <algorithm>
#include <initializer_list>

namespace paralens {

/// Maps a video's seconds to pixels and back.
struct TimeScale {
    double left = 0;
    double width = 1;
    double durationSeconds = 1;

    double xOf(double seconds) const { return left + width * seconds / durationSeconds; }
    double secondsAt(double x) const { return std::clamp((x - left) / width, 0.0, 1.0) * durationSeconds; }

    /// The shortest round step whose labels stand at least `pixels` apart.
    double tickSeconds(double pixels) const {
        for (const double step :
             {0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0}) {
            if (xOf(step) - left >= pixels) {
                return step;
            }
        }
        return 6 * 3600;
    }
};

} // namespace paralens
