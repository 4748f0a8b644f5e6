#pragma once

#include "widgets/state/probe_state.h"

#include <QWidget>

namespace paralens {

/// The original's words, each over its S1. Those that the selected variant changed are outlined.
class WordStrip : public QWidget {
    Q_OBJECT

public:
    explicit WordStrip(const ProbeState& state, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int widthOf(const WordWeight& word) const;

    const ProbeState& m_state;
};

} // namespace paralens
