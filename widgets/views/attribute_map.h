#pragma once

#include "widgets/state/probe_state.h"

#include <QWidget>

class QCustomPlot;

namespace paralens {

/// Attributes placed by meaning. Colour and shape give the cluster, rings the choice of each model, and a
/// cross one that was removed. Those whose thing the selected wording no longer names are dimmed.
class AttributeMap : public QWidget {
    Q_OBJECT

public:
    explicit AttributeMap(const ProbeState& state, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;

private:
    void plot();
    void plotAttribute(const ProbeResult& result, int index);

    const ProbeState& m_state;
    QCustomPlot* m_plot;
};

} // namespace paralens
