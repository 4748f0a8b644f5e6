#include "widgets/results/cases_panel.h"

#include "widgets/items/robustness_tables.h"
#include "widgets/results/standing_bar.h"
#include "widgets/state/progress_text.h"
#include "widgets/style/filter_box.h"
#include "widgets/style/theme.h"
#include "widgets/views/note_delegate.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace paralens {

CasesPanel::CasesPanel(Workbench& workbench, QWidget* parent)
    : Card(tr("Cases"), parent),
      m_workbench(workbench),
      m_heading(theme::makeParagraph({}, "muted")),
      m_standing(new StandingBar),
      m_filter(new FilterBox(tr("Filter cases"))),
      m_list(twoLineList(m_model, tr("Cases, worst first"))) {
    auto* buttons = new QHBoxLayout;
    for (const auto& [text, tip, action] :
         {std::tuple{tr("Worst"), tr("Where the enhanced model loses most against the base"),
                     &CasesPanel::showWorst},
          {tr("Random"), tr("Any case of the test set, with its place among all"),
           &CasesPanel::showRandom}}) {
        auto* button = new QPushButton(text);
        button->setToolTip(tip);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
    }
    m_heading->setObjectName("figure");
    m_heading->setFont(theme::tableFont());
    body()->addLayout(buttons);
    body()->addWidget(m_heading);
    body()->addWidget(m_standing);
    body()->addWidget(m_filter);
    body()->addWidget(m_list, 1);
    setFocusProxy(m_list);

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_model.setFilter(text);
        followSelection();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!m_following && !selected.isEmpty()) {
                    openCase(m_model.caseAt(selected.first().top()));
                }
            });
    connect(&m_jobs, &JobRunner::failed, this, &CasesPanel::clear);
    connect(&m_jobs, &JobRunner::jobChanged, this, [this](const JobState& state) {
        if (state.phase == JobState::Phase::Stopped) {
            m_heading->setText(tr("Stopped."));
        }
    });
    connect(&m_jobs, &JobRunner::progressed, this,
            [this](const ProgressReport& report) { m_heading->setText(ProgressText::of(report)); });
    connect(&workbench, &Workbench::casesRequested, this, &CasesPanel::showFigure);
    connect(&workbench, &Workbench::selectionChanged, this, &CasesPanel::followSelection);
    connect(&workbench, &Workbench::modelsChanged, this, [this] { m_isPrimary = false; });
    connect(&workbench, &Workbench::testChoiceChanged, this, [this] { m_isPrimary = false; });
    const auto reset = [this] {
        clear(tr("Click any number of the robustness table to list its cases here, worst first."));
    };
    connect(&workbench, &Workbench::projectChanged, this, reset);
    reset();
    showContent({});
}

void CasesPanel::clear(const QString& message) {
    m_jobs.cancelAll();
    m_isPrimary = false;
    m_model.setCases(std::make_shared<const std::vector<Case>>());
    m_heading->setText(message);
    m_standing->hide();
}

void CasesPanel::showWorst() {
    showPrimary(Opening::Worst);
}

void CasesPanel::showRandom() {
    showPrimary(Opening::Random);
}

void CasesPanel::showPrimary(Opening opening) {
    if (m_isPrimary && !isBusy()) {
        Q_EMIT wanted();
        open(opening);
    } else if (m_workbench.workspace()) {
        load(
            [request = m_workbench.evaluationRequest()](Workspace& workspace, Progress& progress) {
                auto evaluation = std::make_shared<const Evaluation>(evaluate(workspace, request, progress));
                return std::pair(evaluation, primaryFigureOf(evaluation->table));
            },
            opening);
        m_isPrimary = true;
    }
}

void CasesPanel::showFigure(const std::shared_ptr<const Evaluation>& evaluation, const FigureKey& key) {
    // The views must show the model that the figure is of.
    const std::vector<Manifest::Row>& rows = evaluation->manifest.rows;
    const Manifest::Row& own = rows[key.row];
    const bool isOnBase = evaluation->manifest.settings.compares && (key.row == 0 || own.sharesBase);
    const ModelPair shown = m_workbench.models();
    const ModelPair pair = isOnBase       ? ModelPair{rows[1].model, own.model}
                           : key.row == 0 ? ModelPair{own.model}
                                          : ModelPair{own.model, rows[0].model};
    if (!own.isBlind && pair != shown &&
        (key.isDifference || (shown.base != own.model && shown.enhanced != own.model))) {
        m_workbench.chooseModels(pair);
    }
    load([=](Workspace&, Progress&) { return std::pair(evaluation, key); }, Opening::Worst);
}

void CasesPanel::load(
    std::function<std::pair<std::shared_ptr<const Evaluation>, FigureKey>(Workspace&, Progress&)> find,
    Opening opening) {
    clear(tr("Working…"));
    m_filter->clear();
    Q_EMIT wanted();
    m_jobs.enqueue(
        [this, opening, find = std::move(find), workspace = m_workbench.workspace()](
            Progress& progress, const JobRunner::Deliver& deliver) {
            const auto [evaluation, key] = find(*workspace, progress);
            deliver([this, opening, evaluation = evaluation, key = key,
                     cases = std::make_shared<const std::vector<Case>>(
                         casesOf(workspace->project(), evaluation->manifest, key))] {
                const bool hasRegressions = !key.isDifference || cases->empty() || cases->front().merit < 0;
                m_model.setCases(cases);
                m_heading->setText(RobustnessTables::describe(evaluation->table, key) + ' ' +
                                   tr("Cases: %1, worst first.").arg(cases->size()) +
                                   (hasRegressions ? QString() : ' ' + tr("None is broken.")));
                open(opening);
            });
        },
        tr("Cases"));
}

void CasesPanel::open(Opening opening) {
    if (const auto count = static_cast<qint64>(m_model.all().size()); count > 0) {
        m_filter->clear();
        openCase(m_model.all()[opening == Opening::Random ? QRandomGenerator::global()->bounded(count) : 0]);
    }
}

void CasesPanel::openCase(const Case& chosen) {
    const std::vector<Query>& queries = m_workbench.corpus().queries;
    if (const auto query = std::ranges::find(queries, chosen.queryId, &Query::id); query != queries.end()) {
        m_workbench.selectQuery(*query, chosen.wording);
    }
}

void CasesPanel::followSelection() {
    const QScopedValueRollback following(m_following, true);
    const std::vector<Case>& all = m_model.all();
    const auto own =
        m_workbench.query() ? std::ranges::find(all, m_workbench.query()->id, &Case::queryId) : all.end();
    m_standing->setStanding(own != all.end() ? std::optional(standingOf(*own, all)) : std::nullopt);
    m_list->setCurrentIndex(m_model.indexOf(own - all.begin()));
}

} // namespace paralens
