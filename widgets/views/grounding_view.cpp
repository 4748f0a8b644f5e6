#include "widgets/views/grounding_view.h"

#include "widgets/items/glossary.h"
#include "widgets/player/player.h"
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
    setFocusProxy(m_lanes);
    addHelp(Glossary::on({Glossary::Topic::Grounding, Glossary::Topic::Wordings}));
    connect(allNegatives, &QCheckBox::toggled, &state, &ProbeState::setShowsAllNegatives);
    connect(&state, &ProbeState::resultChanged, this, &GroundingView::showResult);
    showResult();
}

void GroundingView::attach(Player& player) const {
    connect(&player, &Player::frameShown, m_lanes, &Lanes::setPlayhead);
    connect(m_lanes, &Lanes::loopRequested, &player, &Player::loop);
    connect(m_lanes, &Lanes::seekRequested, &player, &Player::seek);
}

void GroundingView::showResult() {
    if (m_state.result() == nullptr) {
        showAdvice(m_state.advice());
    } else {
        showContent(tr("base above, enhanced below; click a span to loop it"));
    }
}

} // namespace paralens
