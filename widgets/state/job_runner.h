#pragma once

#include "domain/progress.h"

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <memory>

namespace paralens {

struct JobState {
    enum class Phase { Waiting, Running, Done, Failed, Stopped };

    std::uint64_t number = 0; ///< within its runner
    QString title;            ///< may be empty
    Phase phase = Phase::Waiting;
    ProgressReport report;
    QString failure;
};

/// Runs jobs one after another, off the window's thread. Nothing of a cancelled job is ever delivered, so a
/// late result cannot appear under a newer request.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// What a job hands back, to be run on the window's thread.
    using Delivery = std::function<void()>;
    using Deliver = std::function<void(Delivery)>;
    using Job = std::function<void(Progress&, const Deliver&)>;

    explicit JobRunner(Priority priority, QObject* parent = nullptr);
    ~JobRunner() override;

    void enqueue(Job job, const QString& title = {});
    /// For what the user has entered: it runs even if it is cancelled, or the runner ends, while it waits.
    void enqueueWrite(Job job) { start(std::move(job), {}); }
    /// For a delivery that goes on to cancel its own runner: its job has ended, and is not being stopped.
    void endCurrent(const QString& failure = {});
    void cancelAll();
    bool isBusy() const { return !m_active.empty(); }

Q_SIGNALS:
    void busyChanged(bool busy);
    void progressed(const paralens::ProgressReport& report);
    void failed(const QString& message);
    void jobChanged(const paralens::JobState& state);

private:
    struct Active {
        std::shared_ptr<Progress> progress;
        JobState state;
    };
    void start(Job job, const QString& title);
    /// A job that has ended stays as it is.
    void setPhase(JobState& state, JobState::Phase phase);

    Priority m_priority;
    std::deque<Active> m_active;
    std::uint64_t m_count = 0;
    QThreadPool m_pool;
};

} // namespace paralens
