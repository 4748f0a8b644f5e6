#pragma once

#include "widgets/state/workbench.h"

#include <QMenu>
#include <QPointer>

namespace paralens {

class PresentationWindow;
class TourPanel;
struct Bundle;

/// The main window's way into demos. While one is given, that window hides.
class DemoMenu : public QMenu {
    Q_OBJECT

public:
    DemoMenu(Workbench& workbench, TourPanel& tour, QWidget* window);
    ~DemoMenu() override;

    /// False if the files are not one bundle.
    bool take(const std::vector<std::filesystem::path>& paths);

Q_SIGNALS:
    void tourWanted();

private:
    void presentTour();
    void present(const std::function<Bundle(Progress&)>& load);
    void askToExport(bool isBundle);

    Workbench& m_workbench;
    TourPanel& m_tour;
    QPointer<PresentationWindow> m_presentation;
};

} // namespace paralens
