#include "widgets/results/standing_bar.h"

#include "widgets/style/theme.h"

#include <QPainter>

namespace paralens {

StandingBar::StandingBar(QWidget* parent) : QWidget(parent) {
    setFixedHeight(theme::px(30));
    hide();
}

void StandingBar::setStanding(const std::optional<CaseStanding>& standing) {
    m_standing = standing.value_or(CaseStanding());
    setAccessibleName(tr("Of the other cases, %1 are worse than this one, %2 the same, and %3 better.")
                          .arg(m_standing.worse)
                          .arg(std::max<std::size_t>(1, m_standing.equal) - 1)
                          .arg(m_standing.better));
    setToolTip(theme::toolTipOf(accessibleName()));
    setVisible(standing.has_value());
    update();
}

void StandingBar::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    const auto all = static_cast<double>(
        std::max<std::size_t>(1, m_standing.worse + m_standing.equal + m_standing.better));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF bar(0, theme::px(3), width(), theme::px(6));
    const double length = std::max(3.0, bar.width() * static_cast<double>(m_standing.equal) / all);
    const double left =
        std::min(bar.width() - length, bar.width() * static_cast<double>(m_standing.worse) / all);
    painter.fillRect(bar.adjusted(0, 0, left - bar.width(), 0), theme::faded(colours.negative, 0.55));
    painter.fillRect(bar.adjusted(left + length, 0, 0, 0), theme::faded(colours.truth, 0.55));
    painter.fillRect(QRectF(left, 0, length, theme::px(12)), colours.muted);

    painter.setFont(theme::smallFont());
    painter.setPen(colours.muted);
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, tr("%1 worse").arg(m_standing.worse));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, tr("%1 better").arg(m_standing.better));
    painter.setPen(colours.text);
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter, tr("%1 like this").arg(m_standing.equal));
}

} // namespace paralens
