#pragma once

#include <algorithm>

namespace paralens {

/// A half-open stretch of a video, counted from its first shown frame.
struct Span {
    double startSeconds = 0;
    double endSeconds = 0;

    double lengthSeconds() const { return endSeconds - startSeconds; }
    double middleSeconds() const { return (startSeconds + endSeconds) / 2; }
    bool contains(double seconds) const { return seconds >= startSeconds && seconds < endSeconds; }
    bool operator==(const Span&) const = default;
};

inline double overlapSeconds(const Span& a, const Span& b) {
    return std::max(0.0, std::min(a.endSeconds, b.endSeconds) - std::max(a.startSeconds, b.startSeconds));
}

inline double intersectionOverUnion(const Span& a, const Span& b) {
    const double overlap = overlapSeconds(a, b);
    return overlap > 0 ? overlap / (a.lengthSeconds() + b.lengthSeconds() - overlap) : 0;
}

inline Span clippedTo(const Span& span, double durationSeconds) {
    return {std::clamp(span.startSeconds, 0.0, durationSeconds),
            std::clamp(span.endSeconds, 0.0, durationSeconds)};
}

} // namespace paralens
