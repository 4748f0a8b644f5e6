#include "media/frame_stream.h"

#include "media/detail/keyframe_runs.h"
#include "media/video_reader.h"

#include <algorithm>

namespace paralens {
namespace {

/// In a shorter stretch, opening more decoders costs more than it saves.
constexpr double kFewestSecondsToShare = 20;
/// Small frames may be decoded further ahead than was asked, so that every decoder has a stretch to work on.
constexpr std::size_t kSpareBytes = 4 << 20;

} // namespace

FrameStream::FrameStream(Request request)
    : m_request(std::move(request)),
      m_thread([this](const std::stop_token& stop) { keepingFailure([&] { start(stop); }); }) {}

void FrameStream::keepingFailure(const std::function<void()>& work) {
    try {
        work();
    } catch (...) {
        const std::scoped_lock lock(m_mutex);
        m_failure = std::current_exception();
        m_changed.notify_all();
    }
}

void FrameStream::start(const std::stop_token& stop) {
    const std::vector<double>& seconds = m_request.seconds;
    const bool shares = m_request.decoderThreads > 1 && !seconds.empty() &&
                        seconds.back() - seconds.front() >= kFewestSecondsToShare;
    const Runs runs = shares ? keyframeRuns(m_request.path, seconds) : Runs{seconds};
    const std::size_t lanes =
        std::clamp<std::size_t>(runs.size() / 2, 1, std::max(1, m_request.decoderThreads));
    std::vector<std::jthread> others;
    others.reserve(lanes);
    for (std::size_t lane = 1; lane < lanes; ++lane) {
        others.emplace_back([&, lane] { keepingFailure([&] { decode(runs, lane, lanes, stop); }); });
    }
    keepingFailure([&] { decode(runs, 0, lanes, stop); });
}

void FrameStream::decode(const Runs& runs, std::size_t lane, std::size_t lanes, const std::stop_token& stop) {
    VideoReader reader(m_request.path, m_request.decoderThreads / static_cast<int>(lanes));
    for (std::size_t run = lane; run < runs.size(); run += lanes) {
        reader.wantOnly({runs[run].begin(), runs[run].end()});
        for (const double& seconds : runs[run]) {
            const std::size_t index = &seconds - m_request.seconds.data();
            if (!waitForRoom(index, stop)) {
                return;
            }
            run > 0 && &seconds == runs[run].data() ? reader.jump(seconds) : reader.seek(seconds);
            Picture picture = m_request.prepare(reader.picture());
            const std::scoped_lock lock(m_mutex);
            m_ready.emplace(index, std::move(picture));
            m_changed.notify_all();
        }
    }
}

bool FrameStream::waitForRoom(std::size_t index, const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, stop, [&] {
        return index < m_taken + m_request.framesAhead || m_ready.empty() ||
               m_ready.size() * m_ready.begin()->second.rgb.size() < kSpareBytes;
    });
    return !stop.stop_requested();
}

Picture FrameStream::take() {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_ready.contains(m_taken) || m_failure; });
    if (!m_ready.contains(m_taken)) {
        std::rethrow_exception(m_failure);
    }
    m_changed.notify_all();
    return std::move(m_ready.extract(m_taken++).mapped());
}

} // namespace paralens
