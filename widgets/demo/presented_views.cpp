#include "widgets/demo/presented_views.h"

#include "widgets/player/player.h"
#include "widgets/views/answers_view.h"
#include "widgets/views/attribute_view.h"
#include "widgets/views/grounding_view.h"
#include "widgets/views/loss_view.h"
#include "widgets/views/retrieval_view.h"
#include "widgets/views/variants_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace paralens {

PresentedViews::PresentedViews(ProbeState& state, Player& player, QWidget* parent) : QWidget(parent) {
    auto* grounding = new GroundingView(state);
    grounding->attach(player);
    auto* tabs = new QTabBar;
    auto* pages = new QStackedWidget;
    tabs->setAccessibleName(tr("Views"));
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setFocusPolicy(Qt::TabFocus);
    // The first three are in the order of Task.
    for (Card* view : std::initializer_list<Card*>{grounding, new RetrievalView(state),
                                                   new AnswersView(state), new VariantsView(state),
                                                   new AttributeView(state), new LossView(state)}) {
        pages->addWidget(view);
        const int index = tabs->addTab(view->accessibleName());
        tabs->setTabToolTip(index, QString::number(index + 1));
        addAction(view->accessibleName(), QKeySequence(QString::number(index + 1)), tabs, [tabs, index] {
            tabs->setCurrentIndex(tabs->isTabVisible(index) ? index : tabs->currentIndex());
        });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(tabs);
    layout->addWidget(pages, 1);
    setFocusProxy(grounding);
    connect(tabs, &QTabBar::currentChanged, this, [this, tabs, pages](int index) {
        pages->setCurrentIndex(index);
        setFocusProxy(pages->currentWidget());
        if (isAncestorOf(window()->focusWidget()) && !tabs->hasFocus()) {
            setFocus();
        }
    });
    connect(&state, &ProbeState::resultChanged, this, [&state, tabs, task = std::optional<Task>()]() mutable {
        if (const ProbeResult* result = state.result();
            result != nullptr && std::exchange(task, result->query.task()) != task) {
            tabs->setTabVisible(static_cast<int>(Task::Answering), task == Task::Answering);
            tabs->setCurrentIndex(static_cast<int>(*task));
        }
    });
}

} // namespace paralens
