#include "widgets/training/recipes_page.h"

#include "widgets/items/robustness_tables.h"
#include "widgets/state/progress_text.h"
#include "widgets/style/filter_box.h"
#include "widgets/style/theme.h"
#include "widgets/views/figure_widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTableView>

namespace paralens {

RecipesPage::RecipesPage(Workbench& workbench, QWidget* parent)
    : QWidget(parent),
      m_workbench(workbench),
      m_set(new QComboBox),
      m_metric(new QComboBox),
      m_quotes(new QCheckBox(tr("Quote the paper's figures"))),
      m_status(theme::makeLabel({}, "muted")),
      m_view(figuresView(m_table, tr("Recipes"))),
      m_notes(notesView()) {
    auto* row = new QHBoxLayout;
    addLabelled(*row, tr("Test set"), m_set);
    addLabelled(*row, tr("Metric"), m_metric);
    auto* filter = new FilterBox(tr("Filter rows"));
    filter->filterRowsOf(m_view);
    filter->answerFindIn(this);
    row->addWidget(filter);
    row->addStretch();
    row->addWidget(m_quotes);
    m_status->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addWidget(m_status);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_notes);

    offerTestSets(*m_set, workbench.status());
    // Choices are to be made on val, so the test split is shown only when it is asked for.
    m_set->setCurrentIndex(std::max(0, m_set->findData(QStringList{{}, "val"})));
    connect(&workbench, &Workbench::statusChanged, this,
            [this] { offerTestSets(*m_set, m_workbench.status()); });
    leadToCases(*m_view, m_table, [this](const FigureKey& key) {
        Q_EMIT m_workbench.casesRequested(std::shared_ptr(m_evaluation), key);
    });
    theme::onChange(this, &RecipesPage::showTable);
    connect(m_set, &QComboBox::activated, this, &RecipesPage::start);
    connect(m_metric, &QComboBox::activated, this, &RecipesPage::showTable);
    connect(m_quotes, &QCheckBox::toggled, this, &RecipesPage::showTable);
    connect(&workbench.recipeJobs(), &JobRunner::progressed, this,
            [this](const ProgressReport& report) { m_status->setText(ProgressText::of(report)); });
    connect(&workbench.recipeJobs(), &JobRunner::jobChanged, this, [this](const JobState& state) {
        if (state.phase == JobState::Phase::Stopped) {
            m_status->setText(tr("Stopped. Pick a test set to start again."));
        }
    });
    connect(&workbench.recipeJobs(), &JobRunner::failed, m_status, &QLabel::setText);
}

void RecipesPage::showModel(const std::string& model) {
    if (std::exchange(m_model, model) != model) {
        m_evaluation.reset();
    }
    m_isStale = true;
    if (isVisible()) {
        start();
    }
}

void RecipesPage::showEvent(QShowEvent* /*event*/) {
    if (m_isStale) {
        start();
    }
}

void RecipesPage::start() {
    m_isStale = false;
    m_workbench.recipeJobs().cancelAll();
    m_evaluation.reset();
    showTable();
    m_status->setText(m_model.empty() ? tr("The table appears once a training has finished.")
                                      : tr("Working…"));
    if (m_model.empty()) {
        return;
    }
    const QStringList target = m_set->currentData().toStringList();
    const EvaluateRequest request{.model = {m_model, std::string(kAllRecipes)},
                                  .testSet = target.value(0).toStdString(),
                                  .split = target.value(1).toStdString(),
                                  .seed = m_workbench.seed()};
    m_workbench.recipeJobs().enqueue([this, request, workspace = m_workbench.workspace()](
                                         Progress& progress, const JobRunner::Deliver& deliver) {
        deliver([this, result = std::make_shared<const Evaluation>(evaluate(*workspace, request, progress))] {
            m_evaluation = result;
            offerMetrics(*m_metric, result->table);
            showTable();
        });
    });
}

void RecipesPage::showTable() {
    m_metric->setEnabled(m_evaluation != nullptr);
    if (!m_evaluation) {
        m_table.setContents({});
        m_notes->clear();
        return;
    }
    const RobustnessTable& table = m_evaluation->table;
    m_table.setContents(RobustnessTables::recipes(table, m_metric->currentData().toString().toStdString(),
                                                  m_quotes->isChecked()));
    fitColumns(*m_view, 1);
    m_status->setText(RobustnessTables::extent(table, m_evaluation->manifest.testSet) + ' ' +
                      tr("Under each recipe is its paired difference from the base: ✓ better, ✗ worse, and "
                         "otherwise not distinguishable. Click a number to see its cases."));
    m_notes->setPlainText(RobustnessTables::smallPrint(table));
}

} // namespace paralens
