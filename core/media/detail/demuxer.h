#pragma once

#include "media/detail/ffmpeg.h"

#include <filesystem>
#include <optional>
#include <string>

namespace paralens {

/// A local file's packets, and which of its streams is the video.
class Demuxer {
public:
    explicit Demuxer(std::filesystem::path path);

    const AVFormatContext& container() const { return *m_context; }
    AVStream& video() const { return *m_context->streams[m_videoIndex]; }
    double secondsPerTick() const { return av_q2d(video().time_base); }
    bool isMp4() const { return std::string_view(m_context->iformat->name).starts_with("mov,"); }
    /// For a packet or frame that does not say how long it lasts.
    double usualFrameSeconds() const;

    /// The next whole packet of any stream, valid until the next call. Null at the end.
    const AVPacket* read();
    /// To a keyframe at or before `ticks`, as far as the container knows.
    bool seek(std::int64_t ticks);
    void rewind();
    /// The last keyframe at or before `ticks`, if the container has an index.
    std::optional<std::int64_t> keyframeBefore(std::int64_t ticks) const;

    [[noreturn]] void fail(const std::string& cause) const;

private:
    std::filesystem::path m_path;
    FfmpegPointer<AVFormatContext> m_context;
    FfmpegPointer<AVPacket> m_packet{av_packet_alloc()};
    int m_videoIndex = -1;
};

} // namespace paralens
