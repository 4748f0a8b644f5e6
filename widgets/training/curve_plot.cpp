#include "widgets/training/curve_plot.h"

#include "domain/error.h"
#include "files/files.h"
#include "widgets/style/custom_plot.h"
#include "widgets/style/theme.h"

#include <QTemporaryFile>

namespace paralens {

CurvePlot::CurvePlot(const QString& title, QWidget* parent)
    : QWidget(parent), m_plot(new QCustomPlot), m_title(new QCPTextElement(m_plot, title)) {
    setAccessibleName(title);
    setMinimumSize(320, 180);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    m_title->setFont(bold);
    m_title->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
    m_title->setMargins({8, 4, 0, 0});
    m_plot->plotLayout()->insertRow(0);
    m_plot->plotLayout()->addElement(0, 0, m_title);

    auto* side = new QCPLayoutGrid;
    m_plot->plotLayout()->addElement(1, 1, side);
    side->addElement(0, 0, m_plot->legend);
    side->addElement(1, 0, new QCPLayoutElement(m_plot));
    side->setRowStretchFactor(0, 0.001);
    m_plot->plotLayout()->setColumnStretchFactor(1, 0.001);
    m_plot->legend->setMinimumSize(170, 0);
    m_plot->legend->setRowSpacing(0);
    m_plot->legend->setIconSize(26, 12);
    m_plot->legend->setFont(theme::smallFont());
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setBrush(Qt::NoBrush);

    const auto wholeEpochs = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeEpochs->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    wholeEpochs->setTickCount(10);
    m_plot->xAxis->setTicker(wholeEpochs);
    m_plot->xAxis->setLabel(tr("Epoch"));

    m_plot->setFocusPolicy(Qt::NoFocus);
    theme::onChange(this, [this] { draw(false); });
    draw(false);
}

void CurvePlot::setLines(std::vector<Line> lines, const QString& unit, const QString& advice) {
    m_plot->yAxis->setLabel(unit);
    std::erase_if(lines, [](const Line& line) { return line.points.empty(); });
    m_lines = std::move(lines);
    m_advice = advice;
    draw(false);
}

void CurvePlot::drawLine(const Line& line, const QColor& colour, std::size_t index) {
    constexpr std::array kShapes{QCPScatterStyle::ssDisc,     QCPScatterStyle::ssSquare,
                                 QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond,
                                 QCPScatterStyle::ssCross,    QCPScatterStyle::ssTriangleInverted,
                                 QCPScatterStyle::ssPlus};
    const auto graphOf = [&](double Curves::Point::* value) {
        QCPGraph* graph = m_plot->addGraph();
        for (const Curves::Point& point : line.points) {
            graph->addData(point.epoch, point.*value);
        }
        graph->removeFromLegend();
        graph->setPen(Qt::NoPen);
        return graph;
    };
    // More bands than this would hide each other.
    if (m_lines.size() <= 4) {
        QCPGraph* band = graphOf(&Curves::Point::highest);
        band->setChannelFillGraph(graphOf(&Curves::Point::lowest));
        band->setBrush(theme::faded(colour, 0.12));
    }
    QCPGraph* mean = graphOf(&Curves::Point::mean);
    mean->setName(line.name);
    mean->setPen(QPen(colour, 1.6, index < kShapes.size() ? Qt::SolidLine : Qt::DashLine));
    mean->setScatterStyle(QCPScatterStyle(kShapes[index % kShapes.size()], QPen(colour, 1.2), Qt::NoBrush,
                                          line.points.size() > 40 ? 3 : 7));
    mean->addToLegend();
}

void CurvePlot::draw(bool isForPaper) {
    const QColor ink = isForPaper ? QColor(Qt::black) : theme::colours().text;
    const QColor muted = isForPaper ? QColor(Qt::darkGray) : theme::colours().muted;
    m_plot->clearGraphs();
    m_plot->clearItems();
    m_plot->setBackground(isForPaper ? QColor(Qt::white) : theme::colours().card);
    m_title->setTextColor(ink);
    m_plot->legend->setTextColor(ink);
    m_plot->legend->setVisible(!m_lines.empty());
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setVisible(!m_lines.empty());
        axis->setBasePen(theme::faded(muted, 0.5));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setLabelColor(muted);
        axis->setLabelFont(theme::smallFont());
        axis->setTickLabelColor(muted);
        axis->setTickLabelFont(theme::smallFont());
        axis->grid()->setPen(axis == m_plot->yAxis ? QPen(theme::faded(muted, 0.15)) : QPen(Qt::NoPen));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    const std::array colours{theme::colours().base,     theme::colours().enhanced, theme::colours().truth,
                             theme::colours().negative, theme::colours().text,     theme::colours().muted};
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        drawLine(m_lines[index],
                 colours[index % colours.size()].darker(
                     isForPaper && theme::mode() == theme::Mode::Dark ? 150 : 100),
                 index);
    }
    m_plot->rescaleAxes();
    m_plot->xAxis->setRange(0.7, std::max(2.0, m_lines.empty() ? 0 : m_plot->xAxis->range().upper) + 0.3);
    m_plot->yAxis->scaleRange(1.15);
    if (m_lines.empty()) {
        auto* advice = new QCPItemText(m_plot);
        advice->setClipToAxisRect(false);
        advice->position->setType(QCPItemPosition::ptViewportRatio);
        advice->position->setCoords(0.5, 0.5);
        advice->setText(m_advice);
        advice->setColor(muted);
        advice->setFont(font());
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void CurvePlot::exportTo(const QString& file) {
    // QCustomPlot writes only to a named file, and does not notice a full disk.
    QTemporaryFile draft;
    draw(true);
    const bool isDrawn = draft.open() && m_plot->savePdf(draft.fileName(), 720, 340, QCP::epNoCosmetic);
    draw(false);
    const QByteArray bytes = draft.readAll();
    if (!isDrawn || !bytes.trimmed().endsWith("%%EOF")) {
        throw Error(file.toStdString(), "it cannot be written");
    }
    writeAtomically(file.toStdString(), bytes.toStdString());
}

bool CurvePlot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const double epoch = std::round(m_plot->xAxis->pixelToCoord(help->pos().x()));
    QStringList values;
    for (const Line& line : m_lines) {
        if (const auto point = std::ranges::find(line.points, epoch, &Curves::Point::epoch);
            point != line.points.end()) {
            const auto number = [](double value) { return QString::number(value, 'g', 3); };
            values += point->seeds == 1 ? tr("%1: %2").arg(line.name, number(point->mean))
                                        : tr("%1: %2, from %3 to %4 over %5 seeds")
                                              .arg(line.name, number(point->mean), number(point->lowest),
                                                   number(point->highest), QString::number(point->seeds));
        }
    }
    QToolTip::showText(
        help->globalPos(),
        values.isEmpty() ? QString() : theme::toolTipOf(tr("Epoch %1").arg(epoch) + '\n' + values.join('\n')),
        this);
    return true;
}

} // namespace paralens
