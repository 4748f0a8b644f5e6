#pragma once

#include "widgets/state/workbench.h"
#include "workflows/jobs/merge_results.h"

#include <QMenu>

namespace paralens {

/// The main window's way to have heavy work done on another machine.
class ServersMenu : public QMenu {
    Q_OBJECT

public:
    ServersMenu(Workbench& workbench, QWidget* window);

    /// Merges a job's results into the open project. False if the files are none.
    bool take(const std::vector<std::filesystem::path>& paths);

private:
    void askToMerge();
    void merge(const std::vector<std::filesystem::path>& paths, AfterGap afterGap);
    static QString summaryOf(const ResultsReport& report);

    Workbench& m_workbench;
};

} // namespace paralens
