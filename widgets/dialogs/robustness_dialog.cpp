#include "widgets/dialogs/robustness_dialog.h"

#include "widgets/items/robustness_tables.h"
#include "widgets/panels/job_bar.h"
#include "widgets/style/theme.h"
#include "widgets/views/figure_widgets.h"
#include "workflows/evaluation/results.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

namespace paralens {

RobustnessDialog::RobustnessDialog(Workbench& workbench, QWidget* parent)
    : QDialog(parent),
      m_workbench(workbench),
      m_jobs(workbench.tableJobs()),
      m_set(new QComboBox),
      m_metric(new QComboBox),
      m_export(new QPushButton(tr("Export…"))),
      m_headline(theme::makeLabel({}, "headline")),
      m_status(theme::makeLabel({}, "muted")),
      m_conditionsView(figuresView(m_conditions, tr("Conditions"))),
      m_slicesView(figuresView(m_slices, tr("Slices"))),
      m_notes(notesView()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Robustness"));
    resize(1220, 700);
    m_headline->setWordWrap(true);
    m_status->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->setSpacing(10);
    layout->addLayout(makeControls());
    layout->addWidget(m_headline);
    layout->addWidget(m_status);
    layout->addWidget(framed(m_conditionsView));
    layout->addWidget(framed(m_slicesView), 1);
    layout->addStretch();
    layout->addWidget(m_notes);

    connect(&m_jobs, &JobRunner::progressed, this,
            [this](const ProgressReport& report) { m_status->setText(JobBar::describe(report)); });
    connect(&m_jobs, &JobRunner::failed, m_status, &QLabel::setText);
    connect(&workbench, &Workbench::informed, m_status, &QLabel::setText);
    connect(&workbench.errands(), &JobRunner::failed, m_status, &QLabel::setText);
    connect(&workbench, &Workbench::projectChanged, this, &QDialog::close);
    connect(&workbench, &Workbench::modelsChanged, this, &RobustnessDialog::start);
    connect(&workbench, &Workbench::statusChanged, this, &RobustnessDialog::listTestSets);
    listTestSets();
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
    m_export->setToolTip(
        tr("CSV, LaTeX and JSON tables, SVG and PDF figures, and a manifest that remakes them"));
    connect(m_set, &QComboBox::activated, this, &RobustnessDialog::start);
    connect(m_metric, &QComboBox::activated, this, &RobustnessDialog::showMetric);
    connect(m_export, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this); !folder.isEmpty()) {
            exportTo(folder.toStdString());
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
            QAction* action = button->menu()->addAction(QString::fromUtf8(choice.meaning), this,
                                                        [this, &convention, &choice] {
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

void RobustnessDialog::listTestSets() {
    offerTestSets(*m_set, m_workbench.status());
}

void RobustnessDialog::start() {
    m_jobs.cancelAll();
    showEvaluation(nullptr);
    const ModelPair models = m_workbench.models();
    const QStringList target = m_set->currentData().toStringList();
    const EvaluateRequest request{models.enhanced.value_or(models.base),
                                  models.enhanced ? models.base : ModelName(),
                                  target.value(0).toStdString(),
                                  target.value(1).toStdString(),
                                  m_conventions,
                                  m_workbench.seed()};
    m_jobs.enqueue([this, request, workspace = m_workbench.workspace()](Progress& progress,
                                                                        const JobRunner::Deliver& deliver) {
        deliver([this, result = std::make_shared<const Evaluation>(evaluate(*workspace, request, progress))] {
            showEvaluation(result);
        });
    });
}

void RobustnessDialog::showEvaluation(std::shared_ptr<const Evaluation> evaluation) {
    m_evaluation = std::move(evaluation);
    const bool isReady = m_evaluation != nullptr;
    m_export->setEnabled(isReady);
    m_metric->setEnabled(isReady);
    m_conditionsView->parentWidget()->setVisible(isReady);
    m_slicesView->parentWidget()->setVisible(isReady && !m_evaluation->table.slices.empty());
    if (!isReady) {
        m_headline->clear();
        m_notes->clear();
        m_status->setText(tr("Working…"));
        return;
    }
    const RobustnessTable& table = m_evaluation->table;
    offerMetrics(*m_metric, table);
    m_headline->setText(RobustnessTables::headline(table));
    m_status->setText(RobustnessTables::extent(table, m_evaluation->manifest.testSet));
    m_notes->setPlainText(RobustnessTables::smallPrint(table));
    m_slices.setContents(RobustnessTables::slices(table));
    fitColumns(*m_slicesView, 3);
    showMetric();
}

void RobustnessDialog::showMetric() {
    m_conditions.setContents(
        RobustnessTables::conditions(m_evaluation->table, m_metric->currentText().toStdString()));
    fitColumns(*m_conditionsView, 1);
    m_conditionsView->setFixedHeight(m_conditions.rowCount() * kFigureRowHeight + 42);
}

void RobustnessDialog::exportTo(const std::filesystem::path& folder) {
    m_workbench.runErrand([folder, evaluation = m_evaluation](Workspace&, Progress&) {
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
