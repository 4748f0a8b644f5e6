#pragma once

#include "widgets/state/workbench.h"

#include <QMenu>

namespace paralens {

/// Opens projects, and remembers the last few.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Workbench& workbench, QWidget* window);

    /// The newest first. Those that are not there now, as on a disk that is unplugged, are kept but left out.
    static std::vector<std::filesystem::path> recentProjects();

Q_SIGNALS:
    void importRequested();

private:
    void remember();
    void listRecent();

    Workbench& m_workbench;
    QMenu* m_recent = nullptr;
};

} // namespace paralens
