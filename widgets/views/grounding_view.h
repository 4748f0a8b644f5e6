#pragma once

#include "widgets/style/card.h"
#include "widgets/views/lanes.h"

namespace paralens {

class Player;

class GroundingView : public Card {
    Q_OBJECT

public:
    explicit GroundingView(ProbeState& state, QWidget* parent = nullptr);

    Lanes& lanes() const { return *m_lanes; }
    /// The playhead then follows the player, and clicks steer it.
    void attach(Player& player) const;

private:
    void showResult();

    ProbeState& m_state;
    Lanes* m_lanes;
};

} // namespace paralens
