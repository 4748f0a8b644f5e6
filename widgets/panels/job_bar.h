#pragma once

#include "widgets/state/workbench.h"

#include <QStatusBar>

#include <optional>

class QLabel;
class QProgressBar;
class QPushButton;

namespace paralens {

/// What is running and for how long yet, Cancel or Resume, and the device.
class JobBar : public QStatusBar {
    Q_OBJECT

public:
    explicit JobBar(Workbench& workbench, QWidget* parent = nullptr);

Q_SIGNALS:
    void jobsRequested();

private:
    void refresh();
    void act();

    Workbench& m_workbench;
    std::optional<ProgressReport> m_background;
    std::optional<ProgressReport> m_errand;
    std::optional<ProgressReport> m_probe;
    QLabel* m_activity;
    QProgressBar* m_bar;
    QPushButton* m_button;
};

} // namespace paralens
