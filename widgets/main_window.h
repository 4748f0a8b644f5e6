#pragma once

#include "widgets/state/workbench.h"

#include <QMainWindow>
#include <QPointer>

class QDialog;

namespace paralens {

class Banner;
class Desk;
class ImportFlow;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workbench& workbench, QWidget* parent = nullptr);

    /// Opens a project folder, a review package or a demo bundle, or imports videos and query files.
    void openPaths(const std::vector<std::filesystem::path>& paths);
    /// The project that was open last, or else the sample.
    void openUsualProject();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void addEvaluateMenu();
    void addPlayerMenu();
    void addHelpMenu();
    void askForTrainingPack();
    /// Brings back the one that is open, or has only stepped aside.
    template <class Dialog>
    void showOnce(QPointer<QDialog>& dialog);
    void showRobustness();
    void makeWayForCases();

    Workbench& m_workbench;
    ImportFlow* m_imports;
    Banner* m_banner;
    Desk* m_desk;
    QPointer<QDialog> m_robustness;
    QPointer<QDialog> m_experiments;
};

} // namespace paralens
