#include "widgets/main_window.h"

#include "resources/resources.h"
#include "widgets/dialogs/import_flow.h"
#include "widgets/dialogs/robustness_dialog.h"
#include "widgets/dialogs/test_set_dialog.h"
#include "widgets/dialogs/variant_dialog.h"
#include "widgets/dialogs/worker_dialog.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/job_bar.h"
#include "widgets/panels/library_panel.h"
#include "widgets/panels/query_bar.h"
#include "widgets/panels/rewriting_menu.h"
#include "widgets/player/player.h"
#include "widgets/review/review_menu.h"
#include "widgets/training/training_dialog.h"
#include "widgets/views/attribute_view.h"
#include "widgets/views/grounding_view.h"
#include "widgets/views/loss_view.h"
#include "widgets/views/retrieval_view.h"
#include "widgets/views/variants_view.h"

#include "workflows/export.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

#include <algorithm>

namespace paralens {
namespace {

constexpr const char* kLastProjectKey = "lastProject";

/// The parts keep these proportions as the window changes size.
QSplitter* splitterOf(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(8);
    QList<int> sizes;
    for (const auto& [widget, share] : parts) {
        splitter->addWidget(widget);
        sizes += share * 100;
    }
    splitter->setSizes(sizes);
    return splitter;
}

/// Raises the one that is open, if there is one.
template <class Dialog>
void showOnce(QWidget& parent, Workbench& workbench) {
    auto* dialog = parent.findChild<Dialog*>();
    dialog = dialog != nullptr && dialog->isVisible() ? dialog : new Dialog(workbench, &parent);
    dialog->show();
    dialog->raise();
}

} // namespace

MainWindow::MainWindow(Workbench& workbench, QWidget* parent)
    : QMainWindow(parent),
      m_workbench(workbench),
      m_imports(new ImportFlow(workbench, this)),
      m_banner(new Banner),
      m_queryBar(new QueryBar(workbench)),
      m_player(new Player) {
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(8, 4, 8, 0);
    layout->setSpacing(8);
    layout->addWidget(m_banner);
    layout->addWidget(makePanels(), 1);
    setStatusBar(new JobBar(workbench));
    addFileMenu();
    addModelMenu();
    menuBar()->addMenu(new RewritingMenu(m_workbench, this));
    menuBar()->addMenu(new ReviewMenu(m_workbench, this));
    addEvaluateMenu();
    addPlayerMenu();
    addHelpMenu();
    resize(QSize(1720, 1000)
               .boundedTo(screen()->availableSize() - QSize(0, 40))); // leaves room for the title bar

    connect(&workbench, &Workbench::failed, m_banner, &Banner::warn);
    connect(&workbench, &Workbench::informed, m_banner, &Banner::inform);
    connect(m_imports, &ImportFlow::reported, m_banner, &Banner::inform);
    connect(m_queryBar, &QueryBar::tableRequested, this, &MainWindow::showRobustness);
    connect(&workbench, &Workbench::projectChanged, this, &MainWindow::showProject);
    connect(&workbench, &Workbench::selectionChanged, this, [this] {
        m_player->setVideo(m_workbench.video());
        if (const std::optional<Query>& query = m_workbench.query(); query && query->span) {
            m_player->seek(query->span->startSeconds);
        }
    });
}

QWidget* MainWindow::makePanels() {
    ProbeState& state = m_workbench.probeState();
    auto* library = new LibraryPanel(m_workbench);
    auto* grounding = new GroundingView(state);
    connect(library, &LibraryPanel::importRequested, m_imports, &ImportFlow::askForImport);
    connect(m_player, &Player::frameShown, &grounding->lanes(), &Lanes::setPlayhead);
    connect(&grounding->lanes(), &Lanes::loopRequested, m_player, &Player::loop);
    connect(&grounding->lanes(), &Lanes::seekRequested, m_player, &Player::seek);

    auto* variants = new VariantsView(state);
    auto* losses = new LossView(state);
    addVariantActions(*variants);
    auto* importLog = new QAction(tr("Import log…"), losses);
    importLog->setToolTip(tr("Show the losses that your own training logged"));
    connect(importLog, &QAction::triggered, this, [this] { m_imports->askForPredictions(); });
    importLog->setEnabled(false);
    connect(&m_workbench, &Workbench::projectChanged, importLog,
            [importLog] { importLog->setEnabled(true); });
    losses->addButton(importLog);

    QSplitter* top = splitterOf(Qt::Horizontal, {{m_player, 44}, {variants, 56}});
    QSplitter* middle = splitterOf(Qt::Vertical, {{top, 42}, {grounding, 58}});
    QSplitter* right = splitterOf(
        Qt::Vertical, {{new RetrievalView(state), 37}, {new AttributeView(state), 29}, {losses, 34}});
    auto* work = new QWidget;
    auto* layout = new QVBoxLayout(work);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(m_queryBar);
    layout->addWidget(splitterOf(Qt::Horizontal, {{middle, 61}, {right, 39}}), 1);
    return splitterOf(Qt::Horizontal, {{library, 17}, {work, 83}});
}

void MainWindow::addVariantActions(Card& card) {
    const ProbeState& state = m_workbench.probeState();
    auto* remove = new QAction(tr("Remove"), &card);
    auto* add = new QAction(tr("Add…"), &card);
    remove->setToolTip(tr("Remove this typed or imported variant. Frozen test sets keep it"));
    add->setToolTip(tr("Add a variant of your own"));
    connect(add, &QAction::triggered, this, [this] { (new VariantDialog(m_workbench, this))->open(); });
    connect(remove, &QAction::triggered, this, [this, &state] {
        m_workbench.changeVariants(
            [id = state.result()->query.id, variant = state.result()->set.variants[state.selected()]](
                Project& project) { project.removeOutsideVariant(id, variant); });
    });
    for (QAction* action : {remove, add}) {
        action->setEnabled(false);
        card.addButton(action);
    }
    connect(&state, &ProbeState::selectionChanged, this, [&state, add, remove] {
        add->setEnabled(state.result() != nullptr && state.result()->frozenIn.empty());
        remove->setEnabled(state.result() != nullptr && state.result()->outside.contains(state.selected()));
    });
}

void MainWindow::addEvaluateMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Evaluate"));
    menu->setEnabled(false);
    connect(&m_workbench, &Workbench::projectChanged, menu, [menu] { menu->setEnabled(true); });
    menu->addAction(tr("&Robustness table"), QKeySequence(tr("Ctrl+R")), this, &MainWindow::showRobustness);
    menu->addSeparator();
    menu->addAction(tr("&Freeze or export a test set…"), this,
                    [this] { (new TestSetDialog(m_workbench, this))->open(); });
    menu->addAction(tr("&Import another model's results…"), this, [this] { m_imports->askForPredictions(); });
    menu->addAction(tr("&Attach a live model…"), this,
                    [this] { (new WorkerDialog(m_workbench, this))->open(); });
    menu->addAction(tr("Export a training &pack…"), this, &MainWindow::askForTrainingPack);
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto askForProject = [this](const QString& title, Project::IfMissing ifMissing) {
        if (const QString folder = QFileDialog::getExistingDirectory(this, title); !folder.isEmpty()) {
            m_workbench.openProject(folder.toStdString(), ifMissing);
        }
    };
    menu->addAction(tr("&New project…"), QKeySequence::New, this,
                    [=] { askForProject(tr("A folder for the new project"), Project::IfMissing::Create); });
    menu->addAction(tr("&Open project…"), QKeySequence::Open, this,
                    [=] { askForProject(tr("Open a project folder"), Project::IfMissing::Fail); });
    menu->addAction(tr("Open the &sample"), this, [this] { m_workbench.openProject(sampleProjectFolder()); })
        ->setEnabled(Project::existsAt(sampleProjectFolder()));
    menu->addSeparator();
    menu->addAction(tr("&Import…"), QKeySequence(tr("Ctrl+I")), m_imports, &ImportFlow::askForImport);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close);
}

void MainWindow::addModelMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Model"));
    menu->setEnabled(false);
    connect(&m_workbench, &Workbench::projectChanged, menu, [menu] { menu->setEnabled(true); });
    menu->addAction(tr("Type a &query"), QKeySequence(tr("Ctrl+L")), m_queryBar, &QueryBar::focusBox);
    menu->addAction(tr("&Train"), QKeySequence(tr("Ctrl+T")), this, [this] {
        if (!m_workbench.isTraining()) {
            m_workbench.train();
        }
    });
    menu->addAction(tr("E&xperiments…"), QKeySequence(tr("Ctrl+E")), this,
                    [this] { showOnce<TrainingDialog>(*this, m_workbench); });
    menu->addSeparator();
    QMenu* rates = menu->addMenu(tr("&Sampling"));
    for (const Sampling& sampling :
         {Sampling{0.5}, Sampling{1}, Sampling{2}, Sampling{4}, Sampling{12, Sampling::Unit::PerVideo}}) {
        QAction* action =
            rates->addAction(QString::fromStdString(sampling.describe()), this, [this, sampling] {
                m_workbench.changeIndexSettings({m_workbench.status().settings.encoder, sampling});
            });
        action->setCheckable(true);
        connect(rates, &QMenu::aboutToShow, action, [this, action, sampling] {
            action->setChecked(m_workbench.status().settings.sampling == sampling);
        });
    }
    QMenu* encoders = menu->addMenu(tr("&Encoder"));
    encoders->addAction(tr("SigLIP (the default)"), this, [this] {
        m_workbench.changeIndexSettings({.sampling = m_workbench.status().settings.sampling});
    });
    encoders->addAction(tr("SigLIP or CLIP from a folder…"), this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this); !folder.isEmpty()) {
            m_workbench.changeIndexSettings({folder.toStdString(), m_workbench.status().settings.sampling});
        }
    });
}

void MainWindow::addPlayerMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Player"));
    menu->addAction(tr("&Play or pause"), Qt::Key_Space, m_player, &Player::togglePlaying);
    menu->addAction(tr("P&revious frame"), Qt::Key_Comma, this, [this] { m_player->step(false); });
    menu->addAction(tr("&Next frame"), Qt::Key_Period, this, [this] { m_player->step(true); });
}

void MainWindow::addHelpMenu() {
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About ParaLens"), this, [this] {
        QMessageBox::about(
            this, tr("About ParaLens"),
            tr("ParaLens %1 asks whether a video-language model understands a sentence, or only its wording. "
               "It is free software, under the GNU GPL, version 3 or later.")
                    .arg(QApplication::applicationVersion()) +
                "\n\n" + QString::fromStdString(resourceText("sample/CREDITS.txt")));
    });
}

void MainWindow::openPaths(const std::vector<std::filesystem::path>& paths) {
    if (paths.size() == 1 && Project::existsAt(paths.front())) {
        m_workbench.openProject(paths.front());
    } else if (paths.size() == 1 && paths.front().extension() == ".sqlite") {
        m_workbench.openProject(std::filesystem::absolute(paths.front()).parent_path());
    } else if (!paths.empty() && !findChild<ReviewMenu*>()->take(paths)) {
        m_imports->take(paths);
    }
}

void MainWindow::openUsualProject() {
    for (const std::filesystem::path& folder :
         {std::filesystem::path(QSettings().value(kLastProjectKey).toString().toStdString()),
          sampleProjectFolder()}) {
        if (!folder.empty() && Project::existsAt(folder)) {
            m_workbench.openProject(folder);
            return;
        }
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

void MainWindow::showRobustness() {
    showOnce<RobustnessDialog>(*this, m_workbench);
}

void MainWindow::showProject() {
    const std::filesystem::path folder = m_workbench.projectFolder();
    m_banner->hide();
    setWindowTitle(tr("%1 – ParaLens").arg(QString::fromStdString(folder.filename().string())));
    QSettings().setValue(kLastProjectKey, QString::fromStdString(folder.string()));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    std::vector<std::filesystem::path> paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        paths.emplace_back(url.toLocalFile().toStdString());
    }
    openPaths(paths);
}

} // namespace paralens
