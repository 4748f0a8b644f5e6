#pragma once

#include "widgets/style/card.h"
#include "widgets/views/lanes.h"

namespace paralens {

class GroundingView : public Card {
    Q_OBJECT

public:
    explicit GroundingView(ProbeState& state, QWidget* parent = nullptr);

    Lanes& lanes() const { return *m_lanes; }

private:
    void showResult();

    ProbeState& m_state;
    Lanes* m_lanes;
};

} // namespace paralens
