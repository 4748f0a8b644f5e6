#include "widgets/dialogs/robustness_dialog.h"

#include "widgets/items/robustness_tables.h"
#include "widgets/results/robustness_panel.h"
#include "widgets/state/progress_text.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"
#include "widgets/views/figure_widgets.h"
#include "workflows/evaluation/results.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace paralens {

RobustnessDialog::RobustnessDialog(Workbench& workbench, QWidget* parent)
    : QDialog(parent),
      m_workbench(workbench),
      m_jobs(workbench.tableJobs()),
      m_conventions(workbench.evaluationRequest().conventions),
      m_set(new QComboBox),
      m_metric(new QComboBox),
      m_export(new QPushButton(tr("Export…"))),
      m_status(theme::makeParagraph({}, "muted")),
      m_panel(new RobustnessPanel) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Robustness"));
    theme::fitToScreen(*this, {1300, 860});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->setSpacing(10);
    layout->addLayout(makeControls());
    layout->addWidget(m_status);
    layout->addWidget(m_panel, 1);
    layout->addStretch();
    m_panel->onFigureChosen([this](const FigureKey& key) {
        Q_EMIT m_workbench.casesRequested(std::shared_ptr(m_evaluation), key);
    });

    const auto say = [this](const QString& text) {
        m_status->setText(text);
        m_status->show();
    };
    connect(&m_jobs, &JobRunner::progressed, this,
            [this](const ProgressReport& report) { m_status->setText(ProgressText::of(report)); });
    connect(&m_jobs, &JobRunner::failed, this, say);
    connect(&m_jobs, &JobRunner::jobChanged, this, [say](const JobState& state) {
        if (state.phase == JobState::Phase::Stopped) {
            say(tr("Stopped. Pick a test set to start again."));
        }
    });
    connect(&workbench, &Workbench::informed, this, say);
    connect(&workbench.errands(), &JobRunner::failed, this, say);
    connect(&workbench, &Workbench::projectChanged, this, &QDialog::reject);
    connect(&workbench, &Workbench::modelsChanged, this, &RobustnessDialog::start);
    connect(&workbench, &Workbench::statusChanged, this,
            [this] { offerTestSets(*m_set, m_workbench.status()); });
    offerTestSets(*m_set, workbench.status());
    const EvaluateRequest last = workbench.evaluationRequest();
    m_set->setCurrentIndex(std::max(0, m_set->findData(QStringList{QString::fromStdString(last.testSet),
                                                                   QString::fromStdString(last.split)})));
    start();
}

QLayout* RobustnessDialog::makeControls() {
    auto* row = new QHBoxLayout;
    addLabelled(*row, tr("Test set"), m_set);
    addLabelled(*row, tr("Metric"), m_metric);
    row->addWidget(makeConventionsButton());
    row->addStretch();
    row->addWidget(m_export);
    m_export->setProperty("primary", true);
    m_export->setAutoDefault(false);
    m_export->setShortcut(QKeySequence::Save);
    m_export->setToolTip(
        tr("CSV, LaTeX and JSON tables, SVG and PDF figures, and a manifest that remakes them"));
    connect(m_set, &QComboBox::activated, this, &RobustnessDialog::start);
    connect(m_metric, &QComboBox::activated, this, &RobustnessDialog::showMetric);
    connect(m_export, &QPushButton::clicked, this, [this] {
        const auto shown = m_evaluation; // a training may end while the folder is chosen
        if (const QString folder = QFileDialog::getExistingDirectory(this); !folder.isEmpty()) {
            exportTo(folder.toStdString(), shown);
        }
    });
    return row;
}

QWidget* RobustnessDialog::makeConventionsButton() {
    auto* button = new QPushButton(tr("Conventions"));
    button->setAutoDefault(false);
    button->setMenu(new QMenu(button));
    for (const NamedConvention& convention : namedConventions()) {
        auto* group = new QActionGroup(button);
        for (const NamedConvention::Choice& choice : convention.choices) {
            QAction* action =
                button->menu()->addAction(localised(choice.meaning), this, [this, &convention, &choice] {
                    convention.choose(m_conventions, choice.name);
                    start();
                });
            group->addAction(action)->setCheckable(true);
            action->setChecked(&choice == &convention.chosenIn(m_conventions));
        }
        button->menu()->addSeparator();
    }
    return button;
}

void RobustnessDialog::start() {
    m_jobs.cancelAll();
    showEvaluation(nullptr);
    const QStringList target = m_set->currentData().toStringList();
    m_workbench.chooseTest(target.value(0).toStdString(), target.value(1).toStdString(), m_conventions);
    m_jobs.enqueue(
        [this, request = m_workbench.evaluationRequest(), workspace = m_workbench.workspace()](
            Progress& progress, const JobRunner::Deliver& deliver) {
            deliver([this, result = std::make_shared<const Evaluation>(
                               evaluate(*workspace, request, progress))] { showEvaluation(result); });
        },
        tr("Robustness table"));
}

void RobustnessDialog::showEvaluation(std::shared_ptr<const Evaluation> evaluation) {
    m_evaluation = std::move(evaluation);
    const bool isReady = m_evaluation != nullptr;
    m_export->setEnabled(isReady);
    m_metric->setEnabled(isReady);
    m_panel->setVisible(isReady);
    m_status->setVisible(!isReady);
    m_status->setText(tr("Working…"));
    if (isReady) {
        offerMetrics(*m_metric, m_evaluation->table);
        showMetric();
    }
}

void RobustnessDialog::showMetric() {
    m_panel->setTable({m_evaluation, &m_evaluation->table}, m_metric->currentData().toString().toStdString(),
                      RobustnessTables::extent(m_evaluation->table, m_evaluation->manifest.testSet) + ' ' +
                          tr("Click a number to see its cases."));
}

void RobustnessDialog::exportTo(const std::filesystem::path& folder,
                                const std::shared_ptr<const Evaluation>& evaluation) {
    m_workbench.runErrand([folder, evaluation](Workspace&, Progress&) {
        writeResults(folder, evaluation->table, &evaluation->manifest);
        return tr("The tables, the figures and the manifest are in %1.")
            .arg(QString::fromStdString(folder.string()));
    });
}

void RobustnessDialog::done(int result) {
    m_workbench.disconnect(this);
    m_jobs.cancelAll();
    QDialog::done(result);
}

} // namespace paralens
