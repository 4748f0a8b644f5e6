#pragma once

#include "widgets/state/job_runner.h"

#include <QAbstractTableModel>
#include <QDateTime>

namespace paralens {

/// The jobs that wait, run or have ended, newest first. One without a title is listed once it reports or
/// fails.
class JobModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Title, State, Began, Took, Detail, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// `stop` ends all of the runner's jobs.
    void watch(JobRunner& runner, const std::function<void()>& stop);
    bool isActive(int row) const { return m_rows[row].state.phase <= JobState::Phase::Running; }
    void stop(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        const JobRunner* runner;
        JobState state;
        QString title;
        std::function<void()> stop;
        QDateTime began;
        QDateTime changed;
    };
    void update(const JobRunner& runner, const JobState& state, const std::function<void()>& stop);
    static QString textOf(const Row& row, int column);

    std::deque<Row> m_rows;
};

} // namespace paralens
