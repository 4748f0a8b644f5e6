#pragma once

#include "domain/picture.h"

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <functional>
#include <mutex>
#include <thread>

namespace paralens {

/// Decodes chosen frames of a video on a thread of its own, ahead of whoever takes them.
class FrameStream {
public:
    struct Request {
        std::filesystem::path path;
        std::vector<double> seconds;                    ///< in rising order
        std::function<Picture(const Picture&)> prepare; ///< runs on the stream's thread
        std::size_t framesAhead = 1;
        int decoderThreads = 1;
    };

    explicit FrameStream(Request request);

    /// Waits for the next frame, or throws what kept it from being decoded. Once for each of the times.
    Picture take();

private:
    void decode(const Request& request, const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<Picture> m_ready;
    std::exception_ptr m_failure;
    std::jthread m_thread;
};

} // namespace paralens
