#include "widgets/demo/demo_menu.h"

#include "demo/report.h"
#include "widgets/demo/presentation_window.h"
#include "widgets/demo/tour_panel.h"
#include "widgets/dialogs/prompt_dialog.h"
#include "widgets/style/language.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>

namespace paralens {

DemoMenu::DemoMenu(Workbench& workbench, TourPanel& tour, QWidget* window)
    : QMenu(tr("&Demo"), window), m_workbench(workbench), m_tour(tour) {
    addAction(tr("&Add this case to the tour"), QKeySequence(tr("Ctrl+D")), this, [this] {
        Q_EMIT tourWanted();
        m_tour.addShownCase();
    });
    addAction(tr("&Present the tour"), Qt::Key_F5, this, &DemoMenu::presentTour);
    addSeparator();
    addAction(tr("Pack a &bundle…"), QKeySequence(tr("Ctrl+B")), this, [this] { askToExport(true); });
    addAction(tr("Write an &HTML report…"), QKeySequence(tr("Ctrl+H")), this, [this] { askToExport(false); });
    for (QAction* action : actions()) {
        action->setEnabled(false);
        connect(&workbench, &Workbench::projectChanged, action, [action] { action->setEnabled(true); });
    }
    addSeparator();
    addAction(tr("&Open a bundle…"), this, [this, window] {
        take({QFileDialog::getOpenFileName(window, {}, {}, tr("Demo bundles (*.pldemo)")).toStdString()});
    });
    connect(&tour, &TourPanel::presentRequested, this, &DemoMenu::presentTour);
}

DemoMenu::~DemoMenu() {
    delete m_presentation;
}

bool DemoMenu::take(const std::vector<std::filesystem::path>& paths) {
    if (paths.size() != 1 || !PresentationWindow::isBundle(paths.front())) {
        return false;
    }
    present([file = paths.front()](Progress& progress) { return openBundle(file, progress); });
    return true;
}

void DemoMenu::presentTour() {
    present([tour = m_tour.tourToShow(), request = m_workbench.evaluationRequest(),
             workspace = m_workbench.workspace()](Progress& progress) {
        return Bundle{recordDemo(*workspace, tour, request, progress)};
    });
}

void DemoMenu::present(const std::function<Bundle(Progress&)>& load) {
    delete m_presentation;
    m_presentation = new PresentationWindow(m_workbench.engine(), m_workbench.seed(), load);
    m_presentation->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_presentation, &PresentationWindow::closed, parentWidget(), &QWidget::show);
    m_presentation->showFullScreen();
    parentWidget()->hide();
}

void DemoMenu::askToExport(bool isBundle) {
    const Tour tour = m_tour.tourToShow();
    auto* dialog = new PromptDialog(isBundle ? tr("Pack a bundle") : tr("Write an HTML report"),
                                    isBundle ? tr("Pack") : tr("Write"), parentWidget());
    dialog->addHelp(tr("It holds the tour “%1” (cases: %2), the robustness table of the two models that are "
                       "shown, their %3 "
                       "worst cases and %4 random ones. Videos lose their names, sound and metadata, and no "
                       "path or reviewer's "
                       "name goes in. Your notes, and your names of models and test sets, do.")
                        .arg(QString::fromStdString(tour.name), QString::number(tour.stops.size()),
                             QString::number(kDemoRegressions), QString::number(kDemoDraws)));
    PathField* file =
        dialog->addPath(tr("File"), PathField::Kind::NewFile, isBundle ? "demo.pldemo" : "report.html");
    auto* weights =
        new QCheckBox(tr("With the pretrained networks (up to 1.5 GB), so that new sentences run offline"));
    dialog->form()->addRow({}, weights);
    dialog->form()->setRowVisible(weights, isBundle);
    const auto write = [=, this] {
        const std::filesystem::path target = isBundle                       ? bundleFileFor(file->path())
                                             : file->path().has_extension() ? file->path()
                                                                            : file->path() += ".html";
        m_workbench.runErrand(
            [=, hasWeights = weights->isChecked(), request = m_workbench.evaluationRequest()](
                Workspace& workspace, Progress& progress) {
                const Demo demo = recordDemo(workspace, tour, request, progress);
                QStringList sentences{
                    tr("It is written to %1.").arg(QString::fromStdString(target.string()))};
                if (isBundle) {
                    writeBundle(demo, target, hasWeights ? &workspace.engine().library() : nullptr, progress);
                    sentences += localised(whatRunsLive(demo, hasWeights));
                } else {
                    writeReport(demo, target, progress);
                }
                sentences +=
                    demo.table ? QString() : tr("There is no table. %1").arg(localised(demo.whyNoTable));
                return sentences.join(' ').trimmed();
            },
            dialog->windowTitle());
    };
    dialog->ask(write, [file] { return !file->path().empty(); });
}

} // namespace paralens
