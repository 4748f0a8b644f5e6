#pragma once

#include "widgets/state/workbench.h"

#include <QMainWindow>

namespace paralens {

class Banner;
class Card;
class ImportFlow;
class Player;
class QueryBar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workbench& workbench, QWidget* parent = nullptr);

    /// Opens a project folder, or imports videos and query files.
    void openPaths(const std::vector<std::filesystem::path>& paths);
    /// The project that was open last, or else the sample.
    void openUsualProject();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makePanels();
    void addFileMenu();
    void addModelMenu();
    void addPlayerMenu();
    void addHelpMenu();
    void addEvaluateMenu();
    void addVariantActions(Card& card);
    void askForTrainingPack();
    void showRobustness();
    void showProject();

    Workbench& m_workbench;
    ImportFlow* m_imports;
    Banner* m_banner;
    QueryBar* m_queryBar;
    Player* m_player;
};

} // namespace paralens
