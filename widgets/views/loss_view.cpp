#include "widgets/views/loss_view.h"

#include "widgets/items/tables.h"
#include "widgets/views/word_strip.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace paralens {

LossView::LossView(ProbeState& state, QWidget* parent)
    : Card(tr("Loss weights"), parent), m_state(state), m_table(new TableView(state)) {
    auto* words = new QScrollArea;
    words->setWidget(new WordStrip(state));
    words->widget()->setAutoFillBackground(false);
    words->viewport()->setAutoFillBackground(false);
    words->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    words->setFixedHeight(44);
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
    } else if (result->set.negativesOf(0).empty()) {
        showContent(tr("no negative could be made, so there is no loss; try more common words"));
    } else {
        const QString base = QString::number(result->base.bridging.total, 'f', 2);
        showContent(result->enhanced
                        ? tr("▸ marks the max. Σ w·max: base %1, enhanced %2")
                              .arg(base, QString::number(result->enhanced->bridging.total, 'f', 2))
                        : tr("▸ marks the max. Σ w·max: base %1").arg(base));
    }
}

} // namespace paralens
