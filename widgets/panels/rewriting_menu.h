#pragma once

#include "widgets/state/workbench.h"
#include "workflows/rewrite_setup.h"

#include <QDialog>
#include <QMenu>
#include <QPointer>

namespace paralens {

/// Opens the dialogs on how variants are made and sifted, and carries out what is chosen in them.
class RewritingMenu : public QMenu {
    Q_OBJECT

public:
    RewritingMenu(Workbench& workbench, QWidget* window);

private:
    void showThresholds(const RewriteSetup& stored);
    void showGenerators(const RewriteSetup& stored);
    void withSetup(void (RewritingMenu::*open)(const RewriteSetup&));
    /// The defaults if the project's are damaged, so that the dialogs can mend them.
    static RewriteSetup setupOf(Workspace& workspace);
    void change(const std::function<void(RewriteSetup&)>& edit);

    Workbench& m_workbench;
    QPointer<QDialog> m_thresholds;
};

} // namespace paralens
