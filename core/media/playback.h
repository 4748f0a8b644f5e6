#pragma once

#include "domain/picture.h"
#include "domain/span.h"

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace paralens {

class VideoReader;

/// Plays one video, without sound, on a thread of its own. No call waits for decoding.
class Playback {
public:
    struct Frame {
        Picture picture;
        double seconds = 0;
        std::string failure; ///< in place of a picture
    };

    /// `onChange` is called on the playback thread when a frame waits in takeFrame, or playing has ended.
    Playback(std::filesystem::path path, std::function<void()> onChange);
    ~Playback();

    /// The newest frame. Those that a slow viewer did not take are dropped, so it never lags.
    std::optional<Frame> takeFrame();
    bool isPlaying() const;

    void setPlaying(bool playing);
    void setSpeed(double speed);
    /// Also ends a loop.
    void seek(double seconds);
    /// One frame forwards or back; pauses.
    void step(bool forwards);
    /// Plays the span over and over.
    void loop(const Span& span);

private:
    using Clock = std::chrono::steady_clock;
    struct Orders {
        bool playing = false;
        double speed = 1;
        std::optional<Span> loop;
        std::optional<double> seekSeconds = 0;
        int steps = 0;
        bool changed = true;
        bool quit = false;
    };

    void order(const std::function<void(Orders&)>& change);
    void run();
    void play(VideoReader& reader, const Orders& orders);
    void publish(Frame frame);

    std::filesystem::path m_path;
    std::function<void()> m_onChange;
    mutable std::mutex m_mutex;
    std::condition_variable m_wake;
    Orders m_orders;
    std::optional<Frame> m_frame;
    std::thread m_thread;
};

} // namespace paralens
