#pragma once

#include "domain/picture.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace paralens {

/// A cursor over a video's frames. Time comes from timestamps, and is 0 at the first shown frame.
/// Memory does not depend on the video's length. One thread uses a reader at a time.
class VideoReader {
public:
    static constexpr int kLargestSide = 4096;

    /// Starts on the first frame.
    explicit VideoReader(const std::filesystem::path& path, int threads = 1);
    ~VideoReader();

    /// When the current frame appears.
    double seconds() const;
    /// When the following frame does, if there is one.
    std::optional<double> nextSeconds() const;

    /// To the frame that is on screen at `target`: the same one that decoding from the start would give.
    void seek(double target);
    /// The same by way of the keyframe before `target`, for a caller who knows that one lies on the way.
    void jump(double target);
    /// To the following frame. False at the last.
    bool advance();

    /// Promises to look only at the frames on screen at these times, in rising order. Others may then go
    /// undecoded, and be missed by `advance` and `nextSeconds`. After an earlier promise, go on by `jump`.
    void wantOnly(std::vector<double> seconds);

    Picture picture(int maxSide = kLargestSide);

private:
    class Cursor;
    std::unique_ptr<Cursor> m_cursor;
};

} // namespace paralens
