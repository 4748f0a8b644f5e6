#include "media/playback.h"

#include "media/video_reader.h"

#include <utility>

namespace paralens {
namespace {

constexpr int kShownSide = 1280;

Playback::Frame currentFrame(VideoReader& reader) {
    return {reader.picture(kShownSide), reader.seconds()};
}

} // namespace

Playback::Playback(std::filesystem::path path, std::function<void()> onChange)
    : m_path(std::move(path)), m_onChange(std::move(onChange)), m_thread([this] { run(); }) {}

Playback::~Playback() {
    order([](Orders& orders) { orders.quit = true; });
    m_thread.join();
}

std::optional<Playback::Frame> Playback::takeFrame() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_frame, std::nullopt);
}

bool Playback::isPlaying() const {
    const std::scoped_lock lock(m_mutex);
    return m_orders.playing && !m_orders.quit;
}

void Playback::setPlaying(bool playing) {
    order([=](Orders& orders) { orders.playing = playing; });
}

void Playback::setSpeed(double speed) {
    order([=](Orders& orders) { orders.speed = speed; });
}

void Playback::seek(double seconds) {
    order([=](Orders& orders) {
        orders.seekSeconds = seconds;
        orders.steps = 0;
        orders.loop.reset();
    });
}

void Playback::step(bool forwards) {
    order([=](Orders& orders) {
        orders.playing = false;
        orders.steps += forwards ? 1 : -1;
    });
}

void Playback::loop(const Span& span) {
    order([=](Orders& orders) {
        orders.loop = span;
        orders.seekSeconds = span.startSeconds;
        orders.steps = 0;
        orders.playing = true;
    });
}

void Playback::order(const std::function<void(Orders&)>& change) {
    const std::scoped_lock lock(m_mutex);
    change(m_orders);
    m_orders.changed = true;
    m_wake.notify_one();
}

void Playback::publish(Frame frame) {
    std::unique_lock lock(m_mutex);
    const bool viewerWasTold = m_frame.has_value();
    m_frame = std::move(frame);
    lock.unlock();
    if (!viewerWasTold) {
        m_onChange();
    }
}

void Playback::run() {
    try {
        VideoReader reader(m_path, 2);
        while (true) {
            std::unique_lock lock(m_mutex);
            m_wake.wait(lock, [this] { return m_orders.changed; });
            const Orders orders = m_orders;
            m_orders.seekSeconds.reset();
            m_orders.steps = 0;
            m_orders.changed = false;
            lock.unlock();
            if (orders.quit) {
                return;
            }
            if (orders.seekSeconds) {
                reader.seek(*orders.seekSeconds);
            } else if (orders.playing && !reader.nextSeconds()) {
                reader.seek(0);
            }
            for (int step = 0; step < std::abs(orders.steps); ++step) {
                reader.seek(orders.steps > 0 ? reader.nextSeconds().value_or(reader.seconds())
                                             : reader.seconds() - 1e-3);
            }
            publish(currentFrame(reader));
            if (orders.playing) {
                play(reader, orders);
            }
        }
    } catch (const std::exception& error) {
        order([](Orders& orders) { orders.quit = true; });
        publish({.failure = error.what()});
    }
}

/// Returns when the video ends or new orders come.
void Playback::play(VideoReader& reader, const Orders& orders) {
    using Seconds = std::chrono::duration<double>;
    Clock::time_point startedAt = Clock::now();
    double startedFrom = reader.seconds();
    while (true) {
        const std::optional<double> next = reader.nextSeconds();
        const double due = next.value_or(reader.seconds() + 0.04);
        std::unique_lock lock(m_mutex);
        if (m_wake.wait_until(lock, startedAt + Seconds((due - startedFrom) / orders.speed),
                              [this] { return m_orders.changed; })) {
            return;
        }
        if (!next && !orders.loop) {
            m_orders.playing = false;
            lock.unlock();
            m_onChange();
            return;
        }
        lock.unlock();
        // Frames that are already late are decoded but not shown, up to a second's worth at a time.
        const double now =
            std::clamp(startedFrom + Seconds(Clock::now() - startedAt).count() * orders.speed, due, due + 1);
        if (orders.loop && (!next || now + 1e-3 >= orders.loop->endSeconds)) {
            reader.seek(orders.loop->startSeconds);
            startedAt = Clock::now();
            startedFrom = reader.seconds();
        } else {
            reader.seek(now);
        }
        publish(currentFrame(reader));
    }
}

} // namespace paralens
