#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace paralens {

struct ProgressReport {
    std::string activity;
    std::optional<double> fraction;
    std::optional<double> secondsLeft;
};

/// Whether somebody is waiting for the answer. Interactive work goes first on the networks.
enum class Priority { Interactive, Background };

/// What long work is handed: a place to report to, and word of whether to stop.
class Progress {
public:
    using Listener = std::function<void(const ProgressReport&)>;

    explicit Progress(Listener listener = {}, Priority priority = Priority::Background);

    Priority priority() const { return m_priority; }

    /// Safe from any thread, and from a signal handler.
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    void throwIfCancelled() const;

    /// Both throw Cancelled once the work is to stop. Time left is estimated from the pace since `activity`
    /// began.
    void report(const std::string& activity);
    void report(const std::string& activity, double done, double total);

private:
    Listener m_listener;
    Priority m_priority;
    std::atomic<bool> m_cancelled = false;
    std::string m_measuredActivity;
    double m_doneAtStart = 0;
    std::chrono::steady_clock::time_point m_start;
    std::chrono::steady_clock::time_point m_lastReport;
};

} // namespace paralens
