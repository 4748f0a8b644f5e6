#include "widgets/items/job_model.h"

#include "widgets/state/progress_text.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"

#include <QLocale>

namespace paralens {

void JobModel::watch(JobRunner& runner, const std::function<void()>& stop) {
    connect(&runner, &JobRunner::jobChanged, this,
            [this, &runner, stop](const JobState& state) { update(runner, state, stop); });
}

void JobModel::stop(int row) const {
    std::function(m_rows[row].stop)();
}

void JobModel::update(const JobRunner& runner, const JobState& state, const std::function<void()>& stop) {
    const QDateTime now = QDateTime::currentDateTime();
    const auto found = std::ranges::find_if(
        m_rows, [&](const Row& row) { return row.runner == &runner && row.state.number == state.number; });
    if (found != m_rows.end()) {
        found->began =
            found->state.phase == JobState::Phase::Waiting && state.phase == JobState::Phase::Running
                ? now
                : found->began;
        found->state = state;
        found->changed = now;
        const auto row = static_cast<int>(found - m_rows.begin());
        Q_EMIT dataChanged(index(row, 0), index(row, ColumnCount - 1));
    } else if (!state.title.isEmpty() || state.phase == JobState::Phase::Running ||
               state.phase == JobState::Phase::Failed) {
        beginInsertRows({}, 0, 0);
        m_rows.push_front({&runner, state,
                           state.title.isEmpty() ? localised(state.report.activity) : state.title, stop, now,
                           now});
        endInsertRows();
    }
}

int JobModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int JobModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString JobModel::textOf(const Row& row, int column) {
    const JobState& state = row.state;
    const bool runs = state.phase == JobState::Phase::Running;
    switch (column) {
        case Title:
            return row.title;
        case State:
            return runs && state.report.fraction
                       ? tr("%1% done").arg(static_cast<int>(100 * *state.report.fraction))
                       : QStringList{tr("waiting"), tr("running"), tr("✓ done"), tr("✗ failed"),
                                     tr("stopped")}[static_cast<int>(state.phase)];
        case Began:
            return row.began.toString("HH:mm:ss");
        case Took:
            return state.phase == JobState::Phase::Waiting ? QString()
                                                           : tr("%1 s").arg(row.began.secsTo(row.changed));
        default:
            return runs ? ProgressText::of(state.report) : state.failure;
    }
}

QVariant JobModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    switch (role) {
        case Qt::DisplayRole:
            return textOf(row, index.column());
        case Qt::ToolTipRole:
            return theme::toolTipOf(textOf(row, index.column()));
        case Qt::ForegroundRole:
            return row.state.phase == JobState::Phase::Failed ? theme::colours().negative
                   : isActive(index.row())                    ? theme::colours().text
                                                              : theme::colours().muted;
        default:
            return {};
    }
}

QVariant JobModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? QStringList{tr("Job"), tr("State"), tr("Began"), tr("Took"), tr("Detail")}.value(section)
               : QVariant();
}

} // namespace paralens
