#pragma once

#include "widgets/state/workbench.h"

#include <QMenu>
#include <QPointer>

namespace paralens {

class ReviewWindow;

/// The main window's way into review. It owns the windows that it opens, one for each project or package.
class ReviewMenu : public QMenu {
    Q_OBJECT

public:
    ReviewMenu(Workbench& workbench, QWidget* window);
    ~ReviewMenu() override;

    /// Opens a package, or merges votes into the open project. False if the files are neither.
    bool take(const std::vector<std::filesystem::path>& paths);

private:
    ReviewWindow& present(const std::filesystem::path& source);

    Workbench& m_workbench;
    std::map<std::filesystem::path, QPointer<ReviewWindow>> m_windows;
};

} // namespace paralens
