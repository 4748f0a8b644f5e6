#pragma once

#include "widgets/state/workbench.h"

#include <QMenu>

namespace paralens {

/// Training, and what the videos are indexed with.
class ModelMenu : public QMenu {
    Q_OBJECT

public:
    ModelMenu(Workbench& workbench, QWidget* window);

Q_SIGNALS:
    void queryRequested();
    void experimentsRequested();

private:
    void addIndexSettings();
    void showProvenance();

    Workbench& m_workbench;
};

} // namespace paralens
