#pragma once

#include "domain/picture.h"

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <span>
#include <thread>

namespace paralens {

/// Decodes chosen frames of a video ahead of whoever takes them. In a long one, several decoders take the
/// stretches between keyframes in turn, which costs less than one decoder's threads waiting for each other.
class FrameStream {
public:
    struct Request {
        std::filesystem::path path;
        std::vector<double> seconds;                    ///< in rising order
        std::function<Picture(const Picture&)> prepare; ///< runs on the stream's threads
        std::size_t framesAhead = 1;
        int decoderThreads = 1;
    };

    explicit FrameStream(Request request);

    /// Waits for the next frame, or throws what kept it from being decoded. Once for each of the times.
    Picture take();

private:
    using Runs = std::vector<std::span<const double>>;

    void start(const std::stop_token& stop);
    /// Runs `lane`, `lane + lanes` and so on.
    void decode(const Runs& runs, std::size_t lane, std::size_t lanes, const std::stop_token& stop);
    bool waitForRoom(std::size_t index, const std::stop_token& stop);
    void keepingFailure(const std::function<void()>& work);

    const Request m_request;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::map<std::size_t, Picture> m_ready; ///< by index of time
    std::size_t m_taken = 0;
    std::exception_ptr m_failure;
    std::jthread m_thread;
};

} // namespace paralens
