#include "widgets/views/lanes.h"

#include "widgets/items/result_table.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"
#include "workflows/probe/wordings.h"

#include <QHelpEvent>
#include <QPaintEngine>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace paralens {
namespace {

int rulerHeight() {
    return theme::px(34);
}

int iouWidth() {
    return theme::px(40);
}

} // namespace

Lanes::Lanes(ProbeState& state, QWidget* parent) : QAbstractScrollArea(parent), m_state(state) {
    setFrameShape(NoFrame);
    setAccessibleName(tr("Grounding lanes"));
    connect(&state, &ProbeState::wordingsChanged, this, &Lanes::invalidate);
    connect(&state, &ProbeState::selectionChanged, this, &Lanes::revealSelection);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &Lanes::invalidate);
}

void Lanes::setPlayhead(double seconds) {
    m_playheadSeconds = seconds;
    viewport()->update();
}

TimeScale Lanes::scale() const {
    const double left = std::min<double>(theme::px(320), viewport()->width() * 0.4);
    return {left, viewport()->width() - left - iouWidth(), m_state.result()->video.durationSeconds};
}

int Lanes::laneHeight() const {
    return std::clamp(
        (viewport()->height() - rulerHeight()) / std::max(1, static_cast<int>(m_state.wordings().size())),
        theme::px(35), theme::px(64));
}

QRectF Lanes::trackRect(int lane, bool enhanced) const {
    const double height = (laneHeight() - 4) / 2.0;
    return {scale().left,
            rulerHeight() + lane * laneHeight() - verticalScrollBar()->value() + 2 + (enhanced ? height : 0),
            scale().width, height};
}

QRectF Lanes::spanRect(int lane, bool enhanced) const {
    const Outcome* outcome = outcomeOf(lane, enhanced);
    if (outcome == nullptr) {
        return {};
    }
    QRectF rect = trackRect(lane, enhanced).adjusted(0, 1, 0, -1);
    const Span shown = clippedTo(outcome->grounding->span, scale().durationSeconds);
    rect.setLeft(scale().xOf(shown.startSeconds));
    rect.setRight(std::max(rect.left() + 3, scale().xOf(shown.endSeconds)));
    return rect;
}

int Lanes::laneAt(double y) const {
    const int lane = static_cast<int>(y - rulerHeight() + verticalScrollBar()->value()) / laneHeight();
    return y >= rulerHeight() && lane < std::ssize(m_state.wordings()) ? lane : -1;
}

const Outcome* Lanes::outcomeOf(int lane, bool enhanced) const {
    const ProbeResult& result = *m_state.result();
    if (enhanced && !result.enhanced) {
        return nullptr;
    }
    const Outcome& outcome =
        (enhanced ? *result.enhanced : result.base).outcomes.at(m_state.wordings()[lane]);
    return outcome.grounding ? &outcome : nullptr;
}

void Lanes::invalidate() {
    if (const ProbeResult* result = m_state.result()) {
        m_logitRange = logitRangeOf(*result, m_state.wordings());
    }
    const int room = viewport()->height() - rulerHeight();
    verticalScrollBar()->setRange(
        0, std::max(0, static_cast<int>(m_state.wordings().size()) * laneHeight() - room));
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setSingleStep(laneHeight() / 3);
    m_picture = {};
    viewport()->update();
}

void Lanes::revealSelection() {
    const std::vector<int>& wordings = m_state.wordings();
    const int top =
        static_cast<int>(std::ranges::find(wordings, m_state.selected()) - wordings.begin()) * laneHeight();
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(std::min(top, std::max(bar->value(), top + laneHeight() - bar->pageStep())));
    const int lane = top / laneHeight();
    setAccessibleDescription(lane < std::ssize(wordings) ? describe(lane) : QString());
    invalidate();
}

void Lanes::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void Lanes::paintRuler(QPainter& painter) const {
    const ProbeResult& result = *m_state.result();
    const TimeScale time = scale();
    painter.fillRect(0, 0, viewport()->width(), rulerHeight(), theme::colours().card);
    painter.setFont(theme::smallFont());
    painter.setPen(theme::colours().muted);
    const double step = time.tickSeconds(theme::px(50));
    for (int tick = 0; tick * step <= time.durationSeconds; ++tick) {
        painter.drawText(QRectF(time.xOf(tick * step) - 60, 0, 120, theme::px(15)), Qt::AlignCenter,
                         tr("%1 s").arg(tick * step));
    }
    const QRectF band(time.left, theme::px(17), time.width, theme::px(14));
    const auto paintBand = [&](const Span& span, const QColor& colour, const QString& name) {
        const QRectF rect(QPointF(time.xOf(span.startSeconds), band.top()),
                          QPointF(time.xOf(span.endSeconds), band.bottom()));
        painter.fillRect(rect, colour);
        painter.fillRect(QRectF(rect.bottomLeft(),
                                QPointF(rect.right(),
                                        trackRect(static_cast<int>(m_state.wordings().size()), false).top())),
                         theme::faded(colour, 0.09));
        painter.setPen(theme::colours().window);
        painter.drawText(
            rect, Qt::AlignCenter,
            painter.fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(rect.width())));
    };
    painter.fillRect(band, theme::colours().raised);
    if (result.hasTrueSpan()) {
        painter.drawText(QRectF(band.right(), band.top(), iouWidth(), band.height()),
                         Qt::AlignRight | Qt::AlignVCenter, tr("IoU"));
    }
    for (const Span& span : result.query.spans()) {
        paintBand(span, theme::colours().truth,
                  result.hasTrueSpan() ? tr("true span") : tr("the question's span"));
    }
    if (!result.query.span) {
        painter.drawText(band, Qt::AlignCenter, tr("no true span"));
    }
    if (result.video.isTruncated()) {
        paintBand({result.video.decodableSeconds, time.durationSeconds}, theme::colours().negative,
                  tr("missing"));
    }
}

void Lanes::paintLabel(QPainter& painter, int lane) const {
    const int variant = m_state.wordings()[lane];
    const QRectF row(0, trackRect(lane, false).top() - 2, viewport()->width(), laneHeight());
    if (variant == m_state.selected()) {
        painter.fillRect(row, theme::colours().selection);
    }
    painter.fillRect(QRectF(0, row.bottom() - 1, row.width(), 1), theme::colours().raised);
    const QString tag = m_state.tagOf(variant);
    painter.setFont(theme::smallFont(QFont::Bold));
    painter.setPen(m_state.colourOf(variant));
    painter.drawText(row.adjusted(4, 0, 0, 0), Qt::AlignVCenter, tag);

    const double indent = theme::px(tag.size() > 2 ? 46 : 28);
    const QRectF room(indent, row.top() + 1, scale().left - indent - 10, row.height() - 2);
    painter.setFont(theme::tableFont());
    painter.setPen(theme::colours().text);
    const QString seen = m_state.result()->wordingSeen[variant] ? tr(" (seen)") : QString();
    const int twoLines = static_cast<int>(room.width() * 1.7) - painter.fontMetrics().horizontalAdvance(seen);
    painter.drawText(
        room, Qt::AlignVCenter | Qt::TextWordWrap,
        painter.fontMetrics().elidedText(m_state.textOf(variant), Qt::ElideRight, twoLines) + seen);
}

void Lanes::paintTrack(QPainter& painter, int lane, bool enhanced) const {
    const QRectF track = trackRect(lane, enhanced);
    const Outcome* outcome = outcomeOf(lane, enhanced);
    painter.setFont(theme::smallFont());
    if (outcome == nullptr) {
        painter.setPen(theme::colours().muted);
        const ModelReport* report = reportsOf(*m_state.result())[enhanced ? 1 : 0].first;
        const QString why = report == nullptr ? tr("The enhanced model goes here. Press Train, or pick one.")
                            : report->gap.empty() ? tr("This model gives no span.")
                                                  : localised(report->gap);
        painter.drawText(
            track, Qt::AlignCenter,
            lane == 0 ? painter.fontMetrics().elidedText(why, Qt::ElideRight, static_cast<int>(track.width()))
                      : QString());
        return;
    }
    const QColor colour = enhanced ? theme::colours().enhanced : theme::colours().base;
    painter.setPen(QPen(theme::faded(colour, 0.8), 1, outcome->isWeak ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(theme::faded(colour, outcome->isWeak ? 0 : 0.22));
    painter.drawRoundedRect(spanRect(lane, enhanced), 3, 3);

    const TimeScale time = scale();
    const ProbeResult& result = *m_state.result();
    const double range = m_logitRange.second - m_logitRange.first;
    QPolygonF curve;
    const std::vector<Span>& bins = (enhanced ? *result.enhanced : result.base).bins;
    for (std::size_t bin = 0; bin < bins.size(); ++bin) {
        const QPointF point(
            time.xOf(bins[bin].middleSeconds()),
            track.bottom() - 2 -
                (track.height() - 4) * (outcome->grounding->frameLogits[bin] - m_logitRange.first) / range);
        // Where several bins share a pixel, the highest stands for them.
        if (!curve.isEmpty() && point.x() - curve.last().x() < 1) {
            curve.last().setY(std::min(curve.last().y(), point.y()));
        } else {
            curve += point;
        }
    }
    painter.setPen(QPen(theme::faded(colour, outcome->isWeak ? 0.6 : 1), theme::px(13) / 10.0));
    painter.drawPolyline(curve);
    painter.setPen(colour);
    if (result.hasTrueSpan() || outcome->isWeak) {
        painter.drawText(QRectF(track.right(), track.top(), iouWidth(), track.height()),
                         Qt::AlignRight | Qt::AlignVCenter,
                         outcome->isWeak ? tr("weak") : QString::number(outcome->iou, 'f', 2));
    }
}

void Lanes::paintEvent(QPaintEvent* /*event*/) {
    if (m_state.result() == nullptr) {
        return;
    }
    QPainter painter(viewport());
    if (painter.paintEngine()->type() != QPaintEngine::Raster ||
        painter.deviceTransform().m11() != devicePixelRatioF()) {
        paintLanes(painter); // for export, which the screen's picture is too coarse for
        return;
    }
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF()) {
        m_picture = QPixmap(viewport()->size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        QPainter ofPicture(&m_picture);
        paintLanes(ofPicture);
    }
    painter.drawPixmap(0, 0, m_picture);
    painter.fillRect(QRectF(scale().xOf(m_playheadSeconds), theme::px(15), 1, viewport()->height()),
                     theme::colours().text);
}

void Lanes::paintLanes(QPainter& painter) const {
    painter.setClipRect(viewport()->rect());
    painter.fillRect(viewport()->rect(), theme::colours().card);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int lane = 0; lane < std::ssize(m_state.wordings()); ++lane) {
        paintLabel(painter, lane);
        paintTrack(painter, lane, false);
        paintTrack(painter, lane, true);
    }
    paintRuler(painter);
}

void Lanes::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    const int lane = laneAt(point.y());
    const double seconds = scale().secondsAt(point.x());
    const bool enhanced = lane >= 0 && point.y() >= trackRect(lane, true).top();
    const std::vector<Span> spans = m_state.result()->query.spans();
    const auto truth = std::ranges::find_if(spans, [&](const Span& span) { return span.contains(seconds); });
    if (lane >= 0 && outcomeOf(lane, enhanced) != nullptr &&
        spanRect(lane, enhanced).adjusted(-2, -2, 2, 2).contains(point)) {
        Q_EMIT loopRequested(outcomeOf(lane, enhanced)->grounding->span);
    } else if (point.x() >= scale().left) {
        const bool onTruthBand = point.y() > theme::px(16) && point.y() < rulerHeight();
        if (onTruthBand && truth != spans.end()) {
            Q_EMIT loopRequested(*truth);
        } else {
            Q_EMIT seekRequested(seconds);
        }
    }
    if (lane >= 0) {
        m_state.select(m_state.wordings()[lane]);
    }
}

void Lanes::keyPressEvent(QKeyEvent* event) {
    const std::vector<int>& wordings = m_state.wordings();
    const int lane = static_cast<int>(std::ranges::find(wordings, m_state.selected()) - wordings.begin());
    if (wordings.empty()) {
        event->ignore();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        m_state.select(wordings[std::clamp<int>(lane + (event->key() == Qt::Key_Up ? -1 : 1), 0,
                                                static_cast<int>(wordings.size()) - 1)]);
    } else if (const Outcome* outcome = outcomeOf(lane, event->modifiers().testFlag(Qt::ShiftModifier));
               event->key() == Qt::Key_Return && outcome != nullptr) {
        Q_EMIT loopRequested(outcome->grounding->span);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

QString Lanes::describe(int lane) const {
    QStringList lines{m_state.textOf(m_state.wordings()[lane])};
    for (const bool enhanced : {false, true}) {
        if (const Outcome* outcome = outcomeOf(lane, enhanced)) {
            const Span& span = outcome->grounding->span;
            lines += tr("%1: %2 to %3 s, score %4")
                         .arg(enhanced ? tr("Enhanced") : tr("Base"))
                         .arg(span.startSeconds, 0, 'f', 1)
                         .arg(span.endSeconds, 0, 'f', 1)
                         .arg(outcome->grounding->ranked.front().score, 0, 'g', 3);
        }
    }
    return lines.join('\n');
}

bool Lanes::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int lane = laneAt(help->pos().y());
    QToolTip::showText(help->globalPos(), lane >= 0 ? theme::toolTipOf(describe(lane)) : QString(), this);
    return true;
}

} // namespace paralens
