#include "media/detail/keyframe_runs.h"

#include "media/detail/demuxer.h"

#include <cmath>

namespace paralens {

std::vector<std::span<const double>> keyframeRuns(const std::filesystem::path& path,
                                                  std::span<const double> seconds) {
    Demuxer demuxer(path);
    const std::int64_t origin = demuxer.video().start_time != AV_NOPTS_VALUE ? demuxer.video().start_time : 0;
    demuxer.seek(origin); // Matroska reads its index only then
    // An index holds decoding times, which come a few frames before a keyframe is shown.
    const double delaySeconds = demuxer.video().codecpar->video_delay * demuxer.usualFrameSeconds();
    std::vector<std::span<const double>> runs;
    std::optional<std::int64_t> current;
    for (const double& time : seconds) {
        const auto keyframe =
            demuxer.keyframeBefore(origin + std::llround((time - delaySeconds) / demuxer.secondsPerTick()));
        if (runs.empty() || keyframe != current) {
            runs.emplace_back(&time, 0);
            current = keyframe;
        }
        runs.back() = {runs.back().data(), runs.back().size() + 1};
    }
    return runs;
}

} // namespace paralens
