#include "domain/progress.h"

#include "domain/error.h"

#include <algorithm>

namespace paralens {

Progress::Progress(Listener listener, Priority priority)
    : m_listener(std::move(listener)), m_priority(priority) {}

void Progress::throwIfCancelled() const {
    if (m_cancelled) {
        throw Cancelled();
    }
}

void Progress::report(const std::string& activity) {
    throwIfCancelled();
    if (m_listener) {
        m_listener({activity});
    }
}

void Progress::report(const std::string& activity, double done, double total) {
    using namespace std::chrono_literals;
    throwIfCancelled();
    const auto now = std::chrono::steady_clock::now();
    if (activity != m_measuredActivity || done < m_doneAtStart) {
        m_measuredActivity = activity;
        m_doneAtStart = done;
        m_start = now;
    } else if (now - m_lastReport < 100ms && done < total) {
        return;
    }
    m_lastReport = now;
    ProgressReport report{activity, total > 0 ? std::clamp(done / total, 0.0, 1.0) : 1.0};
    if (done > m_doneAtStart && now - m_start > 1s) {
        const double seconds = std::chrono::duration<double>(now - m_start).count();
        report.secondsLeft = seconds * std::max(0.0, total - done) / (done - m_doneAtStart);
    }
    if (m_listener) {
        m_listener(report);
    }
}

} // namespace paralens
