#include "widgets/review/review_menu.h"

#include "widgets/review/review_window.h"
#include "workflows/review/merging.h"

#include <QFileDialog>

namespace paralens {

ReviewMenu::ReviewMenu(Workbench& workbench, QWidget* window)
    : QMenu(tr("&Review"), window), m_workbench(workbench) {
    QAction* review = addAction(tr("&Review this project's variants"), QKeySequence(tr("Ctrl+Shift+R")), this,
                                [this] { present(m_workbench.projectFolder()); });
    review->setEnabled(workbench.workspace() != nullptr);
    connect(&workbench, &Workbench::projectChanged, review, [review] { review->setEnabled(true); });
    addAction(tr("&Open a review package…"), this, [this, window] {
        take(
            {QFileDialog::getOpenFileName(window, {}, {}, tr("Review packages (*.plreview)")).toStdString()});
    });
}

ReviewMenu::~ReviewMenu() {
    for (const auto& entry : m_windows) {
        delete entry.second;
    }
}

bool ReviewMenu::take(const std::vector<std::filesystem::path>& paths) {
    if (paths.size() == 1 && ReviewWindow::isPackage(paths.front())) {
        present(paths.front());
    } else if (paths.empty() || !std::ranges::all_of(paths, looksLikeVotes)) {
        return false;
    } else if (m_workbench.workspace()) {
        present(m_workbench.projectFolder()).merge(paths);
    } else {
        Q_EMIT m_workbench.failed(
            tr("Open the project that these votes belong to, and then drop them on it."));
    }
    return true;
}

ReviewWindow& ReviewMenu::present(const std::filesystem::path& source) {
    QPointer<ReviewWindow>& shown = m_windows[source];
    if (shown && !shown->isVisible()) {
        delete shown;
    }
    if (!shown) {
        shown = source == m_workbench.projectFolder()
                    ? new ReviewWindow(m_workbench.workspace(), m_workbench.seed())
                    : new ReviewWindow(source);
        shown->setAttribute(Qt::WA_DeleteOnClose);
        connect(shown, &ReviewWindow::outcomesRequested, this, [this, source](const Query& query) {
            if (source == m_workbench.projectFolder()) {
                m_workbench.selectQuery(query);
                parentWidget()->show();
                parentWidget()->raise();
                parentWidget()->activateWindow();
            }
        });
    }
    shown->show();
    shown->raise();
    shown->activateWindow();
    return *shown;
}

} // namespace paralens
