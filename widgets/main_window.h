#pragma once

#include "widgets/state/workbench.h"

#include <QMainWindow>

namespace paralens {

class Banner;
class Card;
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
    void askForImport();
    void completeImport(const ImportRequest& begun, const std::filesystem::path& folder,
                        const QString& question);
    void askForPredictions(const ImportRequest& begun);
    void askForTrainingPack();
    void showRobustness();
    void showImportReport(const std::shared_ptr<const ImportReport>& report);
    void showProject();
    /// The open project or, so that the sample stays as it is, a new one.
    std::filesystem::path importTarget() const;

    Workbench& m_workbench;
    Banner* m_banner;
    QueryBar* m_queryBar;
    Player* m_player;
};

} // namespace paralens
