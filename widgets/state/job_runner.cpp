#include "widgets/state/job_runner.h"

#include "domain/error.h"
#include "widgets/state/thread_priority.h"
#include "widgets/style/language.h"

#include <utility>

namespace paralens {

JobRunner::JobRunner(Priority priority, QObject* parent) : QObject(parent), m_priority(priority) {
    m_pool.setMaxThreadCount(1);
    m_pool.setExpiryTimeout(-1);
}

JobRunner::~JobRunner() {
    blockSignals(true);
    cancelAll();
    m_pool.waitForDone();
}

void JobRunner::enqueue(Job job, const QString& title) {
    start(
        [job = std::move(job)](Progress& progress, const Deliver& deliver) {
            progress.throwIfCancelled();
            job(progress, deliver);
        },
        title);
}

void JobRunner::start(Job job, const QString& title) {
    const auto self = std::make_shared<std::weak_ptr<Progress>>();
    const Deliver deliver = [this, self](Delivery delivery) {
        QMetaObject::invokeMethod(
            this,
            [this, progress = self->lock(), delivery = std::move(delivery)] {
                try {
                    if (!progress->isCancelled()) {
                        delivery();
                    }
                } catch (const std::exception& error) {
                    Q_EMIT failed(localised(error.what()));
                }
            },
            Qt::QueuedConnection);
    };
    const auto progress = std::make_shared<Progress>(
        [this, deliver](const ProgressReport& report) {
            deliver([this, report] {
                m_active.front().state.report = report;
                setPhase(m_active.front().state, JobState::Phase::Running);
                Q_EMIT progressed(report);
            });
        },
        m_priority);
    *self = progress;
    m_active.push_back({progress, {++m_count, title}});
    Q_EMIT jobChanged(m_active.back().state);
    if (m_active.size() == 1) {
        Q_EMIT busyChanged(true);
    }
    m_pool.start([this, progress, deliver, job = std::move(job)] {
        if (m_priority == Priority::Background) {
            deferToWindow(Deference::BackgroundJobs);
        }
        try {
            job(*progress, deliver);
        } catch (const std::exception& error) {
            deliver([this, message = localised(error.what())] {
                endCurrent(message);
                Q_EMIT failed(message);
            });
        }
        deliver([this] {
            endCurrent();
            m_active.pop_front();
            if (m_active.empty()) {
                Q_EMIT busyChanged(false);
            }
        });
    });
}

void JobRunner::setPhase(JobState& state, JobState::Phase phase) {
    if (state.phase <= JobState::Phase::Running) {
        state.phase = phase;
        Q_EMIT jobChanged(state);
    }
}

void JobRunner::endCurrent(const QString& failure) {
    m_active.front().state.failure = failure;
    setPhase(m_active.front().state, failure.isEmpty() ? JobState::Phase::Done : JobState::Phase::Failed);
}

void JobRunner::cancelAll() {
    if (isBusy()) {
        for (Active& each : std::exchange(m_active, {})) {
            each.progress->cancel();
            setPhase(each.state, JobState::Phase::Stopped);
        }
        Q_EMIT busyChanged(false);
    }
}

} // namespace paralens
