#pragma once

#include "domain/progress.h"

#include <array>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

namespace paralens {

/// The one thread that runs the networks. Jobs hand it a batch at a time, so a typed query never waits for
/// more than the batch in hand.
class ComputeQueue {
public:
    /// While one exists, no background batch starts. Without it they would slip in between an interactive
    /// job's own.
    using Foreground = std::shared_ptr<void>;

    ComputeQueue();
    ~ComputeQueue();

    /// Blocks until `work` has run, and gives its result or throws its error.
    template <class Work>
    auto run(const Progress& progress, Work work) {
        std::packaged_task<decltype(work())()> task([&] {
            progress.throwIfCancelled();
            return work();
        });
        auto result = task.get_future();
        post(progress.priority(), std::packaged_task<void()>(std::move(task)));
        return result.get();
    }

    [[nodiscard]] Foreground holdBackground();
    /// If so, somebody is at work, and background batches had better be short.
    bool hasHeldBackground() const { return m_hasHeld; }

private:
    void post(Priority priority, std::packaged_task<void()> task);
    void serve();

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<std::packaged_task<void()>> m_interactive;
    std::deque<std::packaged_task<void()>> m_background;
    int m_holds = 0;
    std::atomic<bool> m_hasHeld = false;
    bool m_quit = false;
    std::thread m_thread;
};

} // namespace paralens
