#include "widgets/panels/desk.h"

#include "widgets/demo/tour_panel.h"
#include "widgets/dialogs/import_flow.h"
#include "widgets/dialogs/variant_dialog.h"
#include "widgets/panels/jobs_panel.h"
#include "widgets/panels/library_panel.h"
#include "widgets/panels/query_bar.h"
#include "widgets/player/player.h"
#include "widgets/results/cases_panel.h"
#include "widgets/style/deck.h"
#include "widgets/style/filter_box.h"
#include "widgets/views/answers_view.h"
#include "widgets/views/attribute_view.h"
#include "widgets/views/grounding_view.h"
#include "widgets/views/loss_view.h"
#include "widgets/views/retrieval_view.h"
#include "widgets/views/variants_view.h"
#include "widgets/views/video_search_views.h"

#include <QAction>
#include <QBoxLayout>
#include <QSettings>
#include <QSplitter>

namespace paralens {

Desk::Desk(Workbench& workbench, ImportFlow& imports, QWidget* parent)
    : QWidget(parent),
      m_workbench(workbench),
      m_queryBar(new QueryBar(workbench)),
      m_player(new Player),
      m_cases(new CasesPanel(workbench)),
      m_tour(new TourPanel(workbench)),
      m_jobs(new JobsPanel(workbench)) {
    Deck* side = makeSide(imports);
    QSplitter* top = splitterOf("top", Qt::Horizontal, {{m_player, 42}, {makeVariants(), 58}});
    QSplitter* middle = splitterOf("middle", Qt::Vertical, {{top, 42}, {makeOutcomes(), 58}});
    auto* work = new QWidget;
    auto* column = new QVBoxLayout(work);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_queryBar);
    column->addWidget(splitterOf("views", Qt::Horizontal, {{middle, 59}, {makeRight(imports), 41}}), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(
        splitterOf("jobs", Qt::Vertical,
                   {{splitterOf("side", Qt::Horizontal, {{side, 18}, {work, 82}}), 78}, {m_jobs, 22}}));

    const QSettings settings;
    for (const auto& [splitter, sizes] : m_splitters) {
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
    }
    m_jobs->setVisible(settings.value("layout/showsJobs").toBool());
    connect(&workbench, &Workbench::selectionChanged, this, [this] {
        m_player->setVideo(m_workbench.video());
        if (const std::optional<Query>& query = m_workbench.query(); query && query->span) {
            m_player->seek(query->span->startSeconds);
        }
    });
}

template <class View>
View* Desk::placed(View* view, const QString& name) {
    m_places.emplace_back(view, name.isEmpty() ? view->accessibleName() : name);
    return view;
}

QSplitter* Desk::splitterOf(const char* name, Qt::Orientation orientation,
                            const std::vector<std::pair<QWidget*, int>>& parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(8);
    QList<int> sizes;
    for (const auto& [widget, share] : parts) {
        splitter->addWidget(widget);
        sizes += share * 100;
    }
    splitter->setSizes(sizes);
    return m_splitters.emplace_back(splitter, sizes).first;
}

Deck* Desk::makeSide(ImportFlow& imports) {
    connect(placed(new LibraryPanel(m_workbench)), &LibraryPanel::importRequested, &imports,
            &ImportFlow::askForImport);
    connect(placed(m_cases), &CasesPanel::wanted, this, [this] { reveal(*m_cases); });
    placed(m_tour);
    return new Deck(Deck::Chooser::Tabs, tr("Lists"), m_places);
}

Card* Desk::makeVariants() {
    ProbeState& state = m_workbench.probeState();
    Card* card = placed(new VariantsView(state));
    auto* remove = new QAction(tr("Remove"), card);
    auto* add = new QAction(tr("Add…"), card);
    remove->setToolTip(tr("Remove this typed or imported variant. Frozen test sets keep it"));
    add->setToolTip(tr("Add a variant of your own"));
    connect(add, &QAction::triggered, this, [this] { (new VariantDialog(m_workbench, this))->open(); });
    connect(remove, &QAction::triggered, this, [this, &state] {
        m_workbench.changeVariants(
            [id = state.result()->query.id, variant = state.result()->set.variants[state.selected()]](
                Project& project) { project.removeOutsideVariant(id, variant); });
    });
    for (QAction* action : {add, remove}) {
        card->addButton(action);
    }
    const auto refresh = [&state, add, remove] {
        add->setEnabled(state.result() != nullptr && state.result()->frozenIn.empty());
        remove->setVisible(state.result() != nullptr && state.result()->outside.contains(state.selected()));
    };
    connect(&state, &ProbeState::selectionChanged, this, refresh);
    refresh();
    return card;
}

Deck* Desk::makeOutcomes() {
    auto* grounding = placed(new GroundingView(m_workbench.probeState()));
    auto* answers = placed(new AnswersView(m_workbench.probeState()));
    grounding->attach(*m_player);
    auto* deck = new Deck(Deck::Chooser::Tabs, tr("Outcomes"), {m_places.end() - 2, m_places.end()});
    deck->setOffered(answers, false);
    connect(&m_workbench, &Workbench::selectionChanged, this,
            [this, deck, answers, wasQuestion = false]() mutable {
                const bool isQuestion = m_workbench.query() && m_workbench.query()->isQuestion();
                deck->setOffered(answers, isQuestion);
                if (!std::exchange(wasQuestion, isQuestion) && isQuestion) {
                    deck->setCurrentWidget(answers);
                }
            });
    return deck;
}

QSplitter* Desk::makeRight(ImportFlow& imports) {
    ProbeState& state = m_workbench.probeState();
    placed(new RetrievalView(state), tr("Text to video"));
    placed(new TextsView(m_workbench), tr("Video to text"));
    placed(new SimilarVideosView(m_workbench), tr("Video to video"));
    auto* retrieval = new Deck(Deck::Chooser::Menu, tr("Direction"), {m_places.end() - 3, m_places.end()});
    Card* attributes = placed(new AttributeView(state));
    Card* losses = placed(new LossView(state));
    auto* importLog = new QAction(tr("Import log…"), losses);
    importLog->setToolTip(tr("Show the losses that your own training logged"));
    importLog->setEnabled(false);
    connect(importLog, &QAction::triggered, &imports, [&imports] { imports.askForPredictions(); });
    connect(&m_workbench, &Workbench::projectChanged, importLog,
            [importLog] { importLog->setEnabled(true); });
    losses->addButton(importLog);
    return splitterOf("right", Qt::Vertical, {{retrieval, 37}, {attributes, 27}, {losses, 36}});
}

void Desk::reveal(Card& card) {
    if (auto* deck = qobject_cast<Deck*>(card.parentWidget())) {
        deck->setCurrentWidget(&card);
    }
    card.show();
    // A part that was dragged shut opens again.
    for (const auto& [splitter, sizes] : m_splitters) {
        for (int part = 0; part < splitter->count(); ++part) {
            if (splitter->widget(part)->isAncestorOf(&card) && splitter->sizes()[part] == 0) {
                splitter->setSizes(sizes);
            }
        }
    }
    card.setFocus();
}

void Desk::find() {
    const QWidget* scope = window()->focusWidget();
    while (scope != nullptr && qobject_cast<const Card*>(scope) == nullptr) {
        scope = scope->parentWidget();
    }
    FilterBox* own = scope != nullptr ? scope->findChild<FilterBox*>() : nullptr;
    (own != nullptr ? own : findChild<VariantsView*>()->findChild<FilterBox*>())->reveal();
}

void Desk::saveLayout() const {
    QSettings settings;
    for (const auto& [splitter, sizes] : m_splitters) {
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
    }
    settings.setValue("layout/showsJobs", !m_jobs->isHidden());
}

void Desk::resetLayout() {
    m_jobs->hide();
    for (const auto& [splitter, sizes] : m_splitters) {
        splitter->setSizes(sizes);
    }
}

} // namespace paralens
