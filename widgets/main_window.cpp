#include "widgets/main_window.h"

#include "demo/sample.h"
#include "resources/resources.h"
#include "widgets/demo/demo_menu.h"
#include "widgets/demo/tour_panel.h"
#include "widgets/dialogs/glossary_dialog.h"
#include "widgets/dialogs/import_flow.h"
#include "widgets/dialogs/robustness_dialog.h"
#include "widgets/dialogs/test_set_dialog.h"
#include "widgets/dialogs/worker_dialog.h"
#include "widgets/panels/desk.h"
#include "widgets/panels/file_menu.h"
#include "widgets/panels/job_bar.h"
#include "widgets/panels/model_menu.h"
#include "widgets/panels/query_bar.h"
#include "widgets/panels/rewriting_menu.h"
#include "widgets/panels/view_menu.h"
#include "widgets/player/player.h"
#include "widgets/results/cases_panel.h"
#include "widgets/review/review_menu.h"
#include "widgets/servers/servers_menu.h"
#include "widgets/state/dropped_files.h"
#include "widgets/style/banner.h"
#include "widgets/style/theme.h"
#include "widgets/training/training_dialog.h"
#include "workflows/export.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace paralens {
namespace {

constexpr const char* kMainGeometryKey = "layout/geometry";

} // namespace

MainWindow::MainWindow(Workbench& workbench, QWidget* parent)
    : QMainWindow(parent),
      m_workbench(workbench),
      m_imports(new ImportFlow(workbench, this)),
      m_banner(new Banner),
      m_desk(new Desk(workbench, *m_imports)) {
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(8, 4, 8, 0);
    layout->setSpacing(8);
    layout->addWidget(m_banner);
    layout->addWidget(m_desk, 1);
    auto* jobBar = new JobBar(workbench);
    setStatusBar(jobBar);
    addMenus();
    if (!restoreGeometry(QSettings().value(kMainGeometryKey).toByteArray())) {
        theme::fitToScreen(*this, {1720, 1000});
    }

    connect(&workbench, &Workbench::failed, m_banner, &Banner::warn);
    connect(&workbench, &Workbench::informed, m_banner, &Banner::inform);
    connect(m_imports, &ImportFlow::reported, m_banner, &Banner::inform);
    connect(&m_desk->queryBar(), &QueryBar::tableRequested, this, &MainWindow::showRobustness);
    connect(jobBar, &JobBar::jobsRequested, this,
            [this] { m_desk->jobs().setVisible(m_desk->jobs().isHidden()); });
    connect(&workbench, &Workbench::casesRequested, this, &MainWindow::makeWayForCases);
    connect(&workbench, &Workbench::projectChanged, this, [this] {
        m_banner->hide();
        setWindowTitle(
            tr("%1 – ParaLens").arg(QString::fromStdString(m_workbench.projectFolder().filename().string())));
    });
}

void MainWindow::addMenus() {
    auto* file = new FileMenu(m_workbench, this);
    auto* view = new ViewMenu(*m_desk, this);
    auto* model = new ModelMenu(m_workbench, this);
    auto* demo = new DemoMenu(m_workbench, m_desk->tour(), this);
    connect(file, &FileMenu::importRequested, m_imports, &ImportFlow::askForImport);
    connect(view, &ViewMenu::informed, m_banner, &Banner::inform);
    connect(view, &ViewMenu::failed, m_banner, &Banner::warn);
    connect(model, &ModelMenu::queryRequested, &m_desk->queryBar(), &QueryBar::focusBox);
    connect(model, &ModelMenu::experimentsRequested, this,
            [this] { showOnce<TrainingDialog>(m_experiments); });
    connect(demo, &DemoMenu::tourWanted, this, [this] { m_desk->reveal(m_desk->tour()); });
    menuBar()->addMenu(file);
    menuBar()->addMenu(view);
    menuBar()->addMenu(model);
    menuBar()->addMenu(new RewritingMenu(m_workbench, this));
    menuBar()->addMenu(new ReviewMenu(m_workbench, this));
    addEvaluateMenu();
    menuBar()->addMenu(new ServersMenu(m_workbench, this));
    menuBar()->addMenu(demo);
    addPlayerMenu();
    addHelpMenu();
}

void MainWindow::addEvaluateMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Evaluate"));
    menu->setEnabled(false);
    connect(&m_workbench, &Workbench::projectChanged, menu, [menu] { menu->setEnabled(true); });
    menu->addAction(tr("&Robustness table"), QKeySequence(tr("Ctrl+R")), this, &MainWindow::showRobustness);
    menu->addAction(tr("&Worst regressions"), QKeySequence(tr("Ctrl+Shift+W")), &m_desk->cases(),
                    &CasesPanel::showWorst);
    menu->addAction(tr("A ra&ndom case"), QKeySequence(tr("Ctrl+Shift+N")), &m_desk->cases(),
                    &CasesPanel::showRandom);
    menu->addSeparator();
    menu->addAction(tr("&Freeze or export a test set…"), this,
                    [this] { (new TestSetDialog(m_workbench, this))->open(); });
    menu->addAction(tr("&Import another model's results…"), this, [this] { m_imports->askForPredictions(); });
    menu->addAction(tr("&Attach a live model…"), this,
                    [this] { (new WorkerDialog(m_workbench, this))->open(); });
    menu->addAction(tr("Export a training &pack…"), this, &MainWindow::askForTrainingPack);
}

void MainWindow::addPlayerMenu() {
    Player* player = &m_desk->player();
    QMenu* menu = menuBar()->addMenu(tr("&Player"));
    menu->addAction(tr("&Play or pause"), Qt::Key_Space, player, &Player::togglePlaying);
    menu->addAction(tr("P&revious frame"), Qt::Key_Comma, player, [player] { player->step(false); });
    menu->addAction(tr("&Next frame"), Qt::Key_Period, player, [player] { player->step(true); });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Symbols"), QKeySequence::HelpContents, this,
                    [this] { (new GlossaryDialog(this))->show(); });
    menu->addAction(tr("&About ParaLens"), this, [this] {
        QMessageBox::about(
            this, tr("About ParaLens"),
            tr("ParaLens %1 asks whether a video-language model understands a sentence, or only its wording. "
               "It is free software, under the GNU GPL, version 3 or later. Its Chinese translation was made "
               "by a "
               "language model.")
                    .arg(QApplication::applicationVersion()) +
                "\n\n" + QString::fromStdString(resourceText("sample/CREDITS.txt")));
    });
}

void MainWindow::openPaths(const std::vector<std::filesystem::path>& paths) {
    if (paths.size() == 1 && Project::existsAt(paths.front())) {
        m_workbench.openProject(paths.front());
    } else if (paths.size() == 1 && paths.front().extension() == ".sqlite") {
        m_workbench.openProject(std::filesystem::absolute(paths.front()).parent_path());
    } else if (!paths.empty() && !findChild<DemoMenu*>()->take(paths) &&
               !findChild<ReviewMenu*>()->take(paths) && !findChild<ServersMenu*>()->take(paths)) {
        m_imports->take(paths);
    }
}

void MainWindow::openUsualProject() {
    if (const auto recent = FileMenu::recentProjects(); !recent.empty()) {
        m_workbench.openProject(recent.front());
    } else if (hasSample()) {
        m_workbench.openSample();
    }
}

void MainWindow::askForTrainingPack() {
    if (const QString file = QFileDialog::getSaveFileName(this, {}, "training-pack.jsonl"); !file.isEmpty()) {
        m_workbench.runErrand([file, seed = m_workbench.seed()](Workspace& workspace, Progress& progress) {
            exportTrainingPack(workspace, {}, file.toStdString(), seed, progress);
            return tr("The training pack is in %1.").arg(file);
        });
    }
}

template <class Dialog>
void MainWindow::showOnce(QPointer<QDialog>& dialog) {
    if (!dialog) {
        dialog = new Dialog(m_workbench, this);
        connect(dialog, &QDialog::finished, this, [&dialog] { dialog.clear(); });
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

void MainWindow::showRobustness() {
    showOnce<RobustnessDialog>(m_robustness);
}

void MainWindow::makeWayForCases() {
    for (QDialog* dialog : {m_robustness.get(), m_experiments.get()}) {
        if (dialog != nullptr && dialog->frameGeometry().intersects(frameGeometry())) {
            dialog->hide();
        }
    }
    activateWindow();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_desk->saveLayout();
    QSettings().setValue(kMainGeometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? m_banner->hide() : QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptLocalFiles(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    openPaths(droppedFiles(*event));
}

} // namespace paralens
