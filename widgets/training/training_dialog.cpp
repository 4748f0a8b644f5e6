#include "widgets/training/training_dialog.h"

#include "domain/error.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/state/progress_text.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"
#include "widgets/training/curves_page.h"
#include "widgets/training/grid_form.h"
#include "widgets/training/recipes_page.h"
#include "widgets/views/figure_widgets.h"
#include "workflows/evaluation/results.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace paralens {

TrainingDialog::TrainingDialog(Workbench& workbench, QWidget* parent)
    : QDialog(parent),
      m_workbench(workbench),
      m_task(workbench.corpus().trainingTask()),
      m_form(new GridForm(workbench.status(), m_task, workbench.seed())),
      m_curvesPage(new CurvesPage),
      m_recipesPage(new RecipesPage(workbench)),
      m_model(new QComboBox),
      m_train(new QPushButton),
      m_export(new QPushButton(tr("Export…"))),
      m_status(theme::makeLabel({}, "muted")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Experiments"));
    theme::fitToScreen(*this, {1340, 780});
    m_status->setWordWrap(true);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(10);
    columns->addWidget(makeSetup());
    columns->addLayout(makeResults(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 8);
    layout->addLayout(columns, 1);
    layout->addWidget(m_status);

    connect(m_form, &GridForm::changed, this, &TrainingDialog::showButtons);
    connect(&workbench, &Workbench::projectChanged, this, &QDialog::reject);
    connect(&workbench, &Workbench::statusChanged, this, &TrainingDialog::showButtons);
    connect(&workbench, &Workbench::trainingAdvanced, this, &TrainingDialog::advance);
    connect(&workbench, &Workbench::informed, this, [this](const QString& text) { say(text); });
    connect(&workbench, &Workbench::failed, this, [this](const QString& text) { say(text, true); });
    connect(&workbench.backgroundJobs(), &JobRunner::progressed, this, [this](const ProgressReport& report) {
        if (m_workbench.isTraining()) {
            say(ProgressText::of(report));
        }
    });
    say(
        tr("The base is trained beside every recipe. What is finished is never trained again, and what is "
           "stopped goes on from where it was."));
    showButtons();
    showCurves();
    readCurves();
}

QWidget* TrainingDialog::makeSetup() {
    auto* files = new QPushButton(tr("File"));
    files->setAutoDefault(false);
    files->setMenu(new QMenu(files));
    const QString filter = tr("Experiments (*.json)");
    QAction* run = files->menu()->addAction(tr("Run an experiment file…"), this, [this, filter] {
        if (const QString file = QFileDialog::getOpenFileName(this, {}, {}, filter); !file.isEmpty()) {
            runFile(file.toStdString());
        }
    });
    connect(files->menu(), &QMenu::aboutToShow, run,
            [this, run] { run->setEnabled(!m_workbench.isTraining()); });
    files->menu()->addAction(tr("Save this grid…"), this, [this, filter] {
        if (const QString file = QFileDialog::getSaveFileName(this, {}, "experiment.json", filter);
            !file.isEmpty()) {
            saveGrid(file.toStdString());
        }
    });
    m_train->setProperty("primary", true);
    m_train->setDefault(true);
    connect(m_train, &QPushButton::clicked, this, [this] {
        if (m_workbench.isTraining()) {
            m_workbench.cancelBackgroundJobs();
            say(tr("Stopped. Train again to go on from here."));
        } else {
            attempt([this] { m_workbench.train({m_form->grid()}); });
        }
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(files);
    buttons->addWidget(m_train, 1);
    QFrame* frame = framed(m_form);
    static_cast<QVBoxLayout*>(frame->layout())->addLayout(buttons);
    frame->setFixedWidth(320);
    return frame;
}

QLayout* TrainingDialog::makeResults() {
    auto* tabs = new QTabBar;
    auto* pages = new QStackedWidget;
    tabs->setAccessibleName(tr("Results"));
    tabs->setDrawBase(false);
    tabs->addTab(tr("&Curves"));
    tabs->addTab(tr("T&able"));
    pages->addWidget(m_curvesPage);
    pages->addWidget(m_recipesPage);
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_model, &QComboBox::activated, this, [this] {
        m_isModelPicked = true;
        showCurves();
        showTable();
    });
    m_export->setAutoDefault(false);
    m_export->setToolTip(tr("The curves as PDF and, once it is made, the table with its manifest"));
    connect(m_export, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this); !folder.isEmpty()) {
            exportTo(folder.toStdString());
        }
    });
    auto* row = new QHBoxLayout;
    addLabelled(*row, tr("Model"), m_model);
    row->addWidget(tabs);
    row->addStretch();
    row->addWidget(m_export);
    auto* column = new QVBoxLayout;
    column->addLayout(row);
    column->addWidget(framed(pages), 1);
    return column;
}

void TrainingDialog::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        say(localised(error.what()), true);
    }
}

void TrainingDialog::say(const QString& text, bool isWarning) {
    m_status->setText(text);
    theme::setRole(*m_status, isWarning ? "warning" : "muted");
}

void TrainingDialog::runFile(const std::filesystem::path& file) {
    attempt([&] { m_workbench.train(readExperiment(file, m_workbench.seed())); });
}

void TrainingDialog::saveGrid(const std::filesystem::path& file) {
    attempt([&] {
        writeExperiment(file, {m_form->grid()});
        say(tr("The grid is in %1.").arg(QString::fromStdString(file.string())));
    });
}

void TrainingDialog::exportTo(const std::filesystem::path& folder) {
    attempt([&] {
        m_curvesPage->exportTo(folder);
        m_workbench.runErrand([folder, evaluation = m_recipesPage->evaluation()](Workspace&, Progress&) {
            if (evaluation) {
                writeResults(folder, evaluation->table, &evaluation->manifest);
            }
            return (evaluation ? tr("The curves and the table are in %1.") : tr("The curves are in %1."))
                .arg(QString::fromStdString(folder.string()));
        });
    });
}

void TrainingDialog::readCurves() {
    m_workbench.errands().enqueue([dialog = QPointer(this), workspace = m_workbench.workspace()](
                                      Progress&, const JobRunner::Deliver& deliver) {
        deliver([dialog, curves = Curves(workspace->project())] {
            if (dialog) {
                dialog->m_curves = curves;
                dialog->listModels();
                dialog->m_model->setCurrentText(
                    QString::fromStdString(dialog->m_workbench.models().base.model));
                dialog->showCurves();
                dialog->showTable();
            }
        });
    });
}

void TrainingDialog::advance(const TrainedRun& trained) {
    const std::string before = chosenIn(m_model);
    m_curves.add(trained);
    listModels();
    if (!m_isModelPicked) {
        m_model->setCurrentText(QString::fromStdString(trained.name.model));
    }
    if (chosenIn(m_model) == trained.name.model) {
        showCurves();
        m_curvesPage->follow(trained.name.recipe);
        if (trained.run.id != 0) {
            m_recipesPage->showModel(trained.name.model);
        } else if (before != trained.name.model) {
            showTable();
        }
    }
}

void TrainingDialog::listModels() {
    for (const std::string& model : m_curves.models()) {
        if (const QString name = QString::fromStdString(model); m_model->findData(name) < 0) {
            m_model->addItem(name, name);
        }
    }
}

void TrainingDialog::showCurves() {
    m_model->setEnabled(m_model->count() > 0);
    m_export->setEnabled(m_model->count() > 0);
    const QStringList metrics{tr("R@1 at IoU 0.5"), tr("R@1, text to video"), tr("Accuracy")};
    m_curvesPage->showModel(m_curves, chosenIn(m_model),
                            metrics[static_cast<int>(m_task.value_or(Task::Grounding))]);
}

void TrainingDialog::showTable() {
    const std::string model = chosenIn(m_model);
    const bool hasRuns = std::ranges::any_of(m_workbench.status().models, [&](const ResolvedModel& each) {
        return each.name.model == model && !each.runs.empty();
    });
    m_recipesPage->showModel(hasRuns ? model : "");
}

void TrainingDialog::showButtons() {
    m_train->setText(m_workbench.isTraining() ? tr("Stop") : tr("Train"));
    m_train->setEnabled(m_workbench.isTraining() || m_form->isComplete());
}

void TrainingDialog::keyPressEvent(QKeyEvent* event) {
    // Enter on a figure asks for its cases, and must not press Train as well.
    if (event->key() == Qt::Key_Escape || !m_recipesPage->isAncestorOf(focusWidget())) {
        QDialog::keyPressEvent(event);
    }
}

void TrainingDialog::done(int result) {
    m_workbench.disconnect(this);
    m_workbench.recipeJobs().cancelAll();
    QDialog::done(result);
}

} // namespace paralens
