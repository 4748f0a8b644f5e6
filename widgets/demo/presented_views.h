#pragma once

#include "widgets/state/probe_state.h"

#include <QWidget>

namespace paralens {

class Player;

/// The views one at a time, under tabs. Each case opens on the view of its task.
class PresentedViews : public QWidget {
    Q_OBJECT

public:
    PresentedViews(ProbeState& state, Player& player, QWidget* parent = nullptr);
};

} // namespace paralens
