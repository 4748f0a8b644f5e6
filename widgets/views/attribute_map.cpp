#include "widgets/views/attribute_map.h"

#include "domain/text.h"
#include "widgets/items/glossary.h"
#include "widgets/items/tables.h"
#include "widgets/style/custom_plot.h"
#include "widgets/style/theme.h"

#include <algorithm>

namespace paralens {
namespace {

constexpr double kVerticalRoom = 1.35;

} // namespace

AttributeMap::AttributeMap(const ProbeState& state, QWidget* parent)
    : QWidget(parent), m_state(state), m_plot(new QCustomPlot) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setMinimumSize(60, 40);
    setAccessibleName(tr("Map of the attributes"));
    m_plot->xAxis->setVisible(false);
    m_plot->yAxis->setVisible(false);
    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    m_plot->axisRect()->setMargins({});
    connect(&state, &ProbeState::selectionChanged, this, &AttributeMap::plot);
}

void AttributeMap::plot() {
    m_plot->setBackground(theme::colours().window);
    m_plot->clearGraphs();
    m_plot->clearItems();
    if (const ProbeResult* result = m_state.result()) {
        for (int index = 0; index < std::ssize(result->set.attributes); ++index) {
            plotAttribute(*result, index);
        }
    }
    m_plot->rescaleAxes();
    m_plot->xAxis->scaleRange(1.3);
    m_plot->yAxis->scaleRange(kVerticalRoom);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void AttributeMap::plotAttribute(const ProbeResult& result, int index) {
    const Attribute& attribute = result.set.attributes[index];
    const auto mark = [&](const QCPScatterStyle& style) {
        QCPGraph* graph = m_plot->addGraph();
        graph->setName(QString::fromStdString(attribute.text));
        graph->addData(attribute.mapX, attribute.mapY);
        graph->setScatterStyle(style);
    };
    const bool applies =
        std::ranges::count(lowerWords(result.set.variants[m_state.selected()].text), attribute.owner) > 0;
    const QColor colour = theme::faded(Tables::clusterColour(attribute.cluster), applies ? 1 : 0.3);
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                QCPScatterStyle::ssTriangle};
    mark({attribute.kept() ? shapes[attribute.cluster % shapes.size()] : QCPScatterStyle::ssCross, colour,
          colour, 1.0 * theme::px(7)});

    bool chosen = false;
    for (double size = theme::px(15); const auto& [report, ringColour] : reportsOf(result)) {
        if (isChosen(report, index)) {
            mark({QCPScatterStyle::ssCircle, QPen(ringColour, 1.5), Qt::NoBrush, size});
            chosen = true;
        }
        size += theme::px(6);
    }
    // A name that would run into another is left to the table and the tool tip.
    const auto [lowest, highest] = std::ranges::minmax(result.set.attributes, {}, &Attribute::mapY);
    const double lineHeight =
        (highest.mapY - lowest.mapY) * kVerticalRoom * theme::px(14) / std::max(1, height());
    const bool crowded =
        std::ranges::any_of(m_plot->findChildren<QCPItemText*>(), [&](const QCPItemText* other) {
            return std::abs(other->position->value() - attribute.mapY) < lineHeight;
        });
    if (chosen && !crowded) {
        auto* label = new QCPItemText(m_plot);
        label->position->setCoords(attribute.mapX, attribute.mapY);
        label->setPositionAlignment(Qt::AlignVCenter | (attribute.mapX > 0 ? Qt::AlignRight : Qt::AlignLeft));
        label->setPadding({theme::px(14), 0, theme::px(14), 0});
        label->setText(QString::fromStdString(attribute.text));
        label->setFont(theme::smallFont());
        label->setColor(theme::colours().text);
    }
}

bool AttributeMap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QCPAbstractPlottable* point = m_plot->plottableAt(help->pos());
    const QString key = Glossary::on({Glossary::Topic::Attributes});
    QToolTip::showText(help->globalPos(), theme::toolTipOf(point != nullptr ? point->name() : key), this);
    return true;
}

} // namespace paralens
