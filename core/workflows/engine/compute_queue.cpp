#include "workflows/engine/compute_queue.h"

namespace paralens {

ComputeQueue::ComputeQueue() : m_thread([this] { serve(); }) {}

ComputeQueue::~ComputeQueue() {
    {
        const std::scoped_lock lock(m_mutex);
        m_quit = true;
        m_wake.notify_one();
    }
    m_thread.join();
}

ComputeQueue::Foreground ComputeQueue::holdBackground() {
    const std::scoped_lock lock(m_mutex);
    ++m_holds;
    m_hasHeld = true;
    return {this, [](ComputeQueue* queue) {
                const std::scoped_lock releasing(queue->m_mutex);
                --queue->m_holds;
                queue->m_wake.notify_one();
            }};
}

void ComputeQueue::post(Priority priority, std::packaged_task<void()> task) {
    const std::scoped_lock lock(m_mutex);
    (priority == Priority::Interactive ? m_interactive : m_background).push_back(std::move(task));
    m_wake.notify_one();
}

void ComputeQueue::serve() {
    while (true) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] {
            return m_quit || !m_interactive.empty() || (m_holds == 0 && !m_background.empty());
        });
        if (m_quit) {
            return;
        }
        auto& waiting = m_interactive.empty() ? m_background : m_interactive;
        std::packaged_task<void()> task = std::move(waiting.front());
        waiting.pop_front();
        lock.unlock();
        task();
    }
}

} // namespace paralens
