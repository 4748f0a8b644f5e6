#include "media/frame_stream.h"

#include "media/video_reader.h"

namespace paralens {

FrameStream::FrameStream(Request request)
    : m_thread([this, own = std::move(request)](const std::stop_token& stop) {
          try {
              decode(own, stop);
          } catch (...) {
              const std::scoped_lock lock(m_mutex);
              m_failure = std::current_exception();
              m_changed.notify_all();
          }
      }) {}

void FrameStream::decode(const Request& request, const std::stop_token& stop) {
    VideoReader reader(request.path, request.decoderThreads);
    reader.wantOnly(request.seconds);
    for (const double seconds : request.seconds) {
        reader.seek(seconds);
        Picture picture = request.prepare(reader.picture());
        std::unique_lock lock(m_mutex);
        m_ready.push_back(std::move(picture));
        m_changed.notify_all();
        m_changed.wait(lock, stop, [&] { return m_ready.size() < request.framesAhead; });
        if (stop.stop_requested()) {
            return;
        }
    }
}

Picture FrameStream::take() {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return !m_ready.empty() || m_failure; });
    if (m_ready.empty()) {
        std::rethrow_exception(m_failure);
    }
    Picture picture = std::move(m_ready.front());
    m_ready.pop_front();
    m_changed.notify_all();
    return picture;
}

} // namespace paralens
