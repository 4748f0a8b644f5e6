#pragma once

#include "widgets/state/probe_state.h"
#include "widgets/views/time_scale.h"

#include <QAbstractScrollArea>

namespace paralens {

/// A lane for each wording under one ruler: the base's curve and span above, the enhanced model's below.
class Lanes : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Lanes(ProbeState& state, QWidget* parent = nullptr);

    double playheadSeconds() const { return m_playheadSeconds; }
    void setPlayhead(double seconds);
    /// Where a model's span for a wording is drawn, in the viewport.
    QRectF spanRect(int lane, bool enhanced) const;

Q_SIGNALS:
    void loopRequested(const paralens::Span& span);
    void seekRequested(double seconds);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    TimeScale scale() const;
    int laneHeight() const;
    QRectF trackRect(int lane, bool enhanced) const;
    /// -1 outside the lanes.
    int laneAt(double y) const;
    const Outcome* outcomeOf(int lane, bool enhanced) const;
    QString describe(int lane) const;

    void invalidate();
    void revealSelection();
    void paintLanes(QPainter& painter) const;
    void paintRuler(QPainter& painter) const;
    void paintLabel(QPainter& painter, int lane) const;
    void paintTrack(QPainter& painter, int lane, bool enhanced) const;

    ProbeState& m_state;
    double m_playheadSeconds = 0;
    std::pair<float, float> m_logitRange;
    QPixmap m_picture; ///< all but the playhead, so that playing redraws no curve
};

} // namespace paralens
