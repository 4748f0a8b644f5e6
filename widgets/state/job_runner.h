#pragma once

#include "domain/progress.h"

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <memory>

namespace paralens {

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

    void enqueue(Job job);
    void cancelAll();
    bool isBusy() const { return !m_active.empty(); }

Q_SIGNALS:
    void busyChanged(bool busy);
    void progressed(const paralens::ProgressReport& report);
    void failed(const QString& message);

private:
    Priority m_priority;
    std::deque<std::shared_ptr<Progress>> m_active;
    QThreadPool m_pool;
};

} // namespace paralens
