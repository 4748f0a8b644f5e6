#include "media/video_scan.h"

#include "domain/video.h"
#include "media/detail/demuxer.h"

#include <cmath>

namespace paralens {

VideoLength scanVideo(const std::filesystem::path& path) {
    Demuxer demuxer(path);
    const AVFormatContext& container = demuxer.container();
    double videoStart = HUGE_VAL;
    double videoEnd = -HUGE_VAL;
    double endOfAnyStream = -HUGE_VAL;
    while (const AVPacket* packet = demuxer.read()) {
        const std::int64_t ticks = packet->pts != AV_NOPTS_VALUE ? packet->pts : packet->dts;
        if (ticks == AV_NOPTS_VALUE || (packet->flags & AV_PKT_FLAG_DISCARD) != 0) {
            continue;
        }
        const double tick = av_q2d(container.streams[packet->stream_index]->time_base);
        const double start = static_cast<double>(ticks) * tick;
        const double end = start + (packet->duration > 0 ? static_cast<double>(packet->duration) * tick
                                                         : demuxer.usualFrameSeconds());
        endOfAnyStream = std::max(endOfAnyStream, end);
        if (packet->stream_index == demuxer.video().index) {
            videoStart = std::min(videoStart, start);
            videoEnd = std::max(videoEnd, end);
        }
    }
    if (videoEnd <= videoStart) {
        demuxer.fail("it holds no frames");
    }

    const double scanned = std::round((videoEnd - videoStart) * 1e6) / 1e6;
    double missing = 0;
    if (demuxer.video().duration > 0) {
        missing = static_cast<double>(demuxer.video().duration) * demuxer.secondsPerTick() - scanned;
    } else if (container.duration > 0) {
        // The container's own figure covers the sound too, which may go on after the picture.
        missing = static_cast<double>(container.duration) / AV_TIME_BASE - endOfAnyStream;
    }
    const bool cutShort = missing > 1 && container.duration_estimation_method != AVFMT_DURATION_FROM_BITRATE;
    const VideoLength length{cutShort ? scanned + missing : scanned, scanned};
    if (length.durationSeconds > kLongestVideoSeconds) {
        demuxer.fail("it is longer than the limit of 48 hours");
    }
    return length;
}

} // namespace paralens
