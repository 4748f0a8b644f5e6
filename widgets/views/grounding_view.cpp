#include "widgets/views/grounding_view.h"

#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace paralens {

GroundingView::GroundingView(ProbeState& state, QWidget* parent)
    : Card(tr("Grounding"), parent), m_state(state), m_lanes(new Lanes(state)) {
    auto* allNegatives = new QCheckBox(tr("Negatives in every form"));
    allNegatives->setFont(theme::smallFont());
    header()->addWidget(allNegatives);
    body()->addWidget(m_lanes);
    connect(allNegatives, &QCheckBox::toggled, &state, &ProbeState::setShowsAllNegatives);
    connect(&state, &ProbeState::resultChanged, this, &GroundingView::showResult);
    showResult();
}

void GroundingView::showResult() {
    if (m_state.result() == nullptr) {
        showAdvice(m_state.advice());
    } else {
        showContent(tr("base above, enhanced below; click a span to loop it"));
    }
}

} // namespace paralens
