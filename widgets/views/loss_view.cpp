#include "widgets/views/loss_view.h"

#include "widgets/items/glossary.h"
#include "widgets/items/tables.h"
#include "widgets/style/theme.h"
#include "widgets/views/word_strip.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace paralens {

LossView::LossView(ProbeState& state, QWidget* parent)
    : Card(tr("Loss weights"), parent), m_state(state), m_table(new TableView(state, tr("Loss weights"))) {
    auto* words = new QScrollArea;
    words->setWidget(new WordStrip(state));
    words->widget()->setAutoFillBackground(false);
    words->viewport()->setAutoFillBackground(false);
    words->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    words->setFixedHeight(theme::px(44));
    words->setAccessibleName(tr("S1 of each word"));
    setFocusProxy(m_table);
    addHelp(Glossary::on({Glossary::Topic::Loss}));
    body()->setSpacing(0);
    body()->addWidget(words);
    body()->addWidget(m_table, 1);
    connect(&state, &ProbeState::resultChanged, this, &LossView::showResult);
    showResult();
}

void LossView::showResult() {
    m_table->setContents(Tables::losses(m_state), 5, INT_MAX);
    const ProbeResult* result = m_state.result();
    if (result == nullptr) {
        showAdvice(m_state.advice());
    } else if (result->variantsPending) {
        showAdvice(tr("Weighing the words…"));
    } else if (!result->frozenIn.empty() && result->set.words.empty()) {
        showAdvice(
            tr("These variants were not generated here, so they have no weights. A model's loss log shows on "
               "the "
               "queries that it was trained on."));
    } else if (result->set.negativesOf(0).empty()) {
        showContent(tr("no negative could be made, so there is no loss; try more common words"));
    } else {
        QStringList totals;
        for (const auto& entry : reportsOf(*result)) {
            if (const ModelReport* report = entry.first; report != nullptr && report->hasLosses()) {
                totals += (report == &result->base ? tr("base %1") : tr("enhanced %1"))
                              .arg(report->bridging.total, 0, 'f', 2) +
                          (report->loggedLosses.empty() ? QString() : tr(" (logged)"));
            }
        }
        showContent(totals.isEmpty() ? tr("no loss from these models for this query")
                                     : tr("▸ marks the max. Σ w·max: %1").arg(totals.join(", ")));
    }
}

} // namespace paralens
