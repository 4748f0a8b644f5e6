#include "reports/detail/drawing.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QPainter>
#include <QPdfWriter>
#include <QXmlStreamWriter>

#include <array>

namespace paralens::reports {
namespace {

/// Fonts come in whole pixel sizes, so text is laid out at this one and scaled.
constexpr int kLayoutPixels = 100;
constexpr double kDashWidths = 4;

/// One face only: Qt embeds several in an order that changes from run to run.
QFont drawingFont() {
    QFont font(QStringList{"Inter", "Helvetica", "Arial"});
    font.setPixelSize(kLayoutPixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QString svgNumber(double value) {
    return QString::number(value, 'f', 2);
}

void writeSvgElement(QXmlStreamWriter& xml, const char* name,
                     std::initializer_list<std::pair<const char*, QString>> attributes) {
    xml.writeStartElement(name);
    for (const auto& [key, value] : attributes) {
        xml.writeAttribute(key, value);
    }
}

void writeSvgShape(QXmlStreamWriter& xml, const Drawing::Shape& shape) {
    const auto paint = [](const QColor& colour) { return colour.isValid() ? colour.name() : "none"; };
    QStringList points;
    for (const QPointF& point : shape.points) {
        points << svgNumber(point.x()) + ',' + svgNumber(point.y());
    }
    writeSvgElement(xml, points.size() == 2 ? "polyline" : "polygon",
                    {{"points", points.join(' ')},
                     {"fill", paint(shape.fill)},
                     {"stroke", paint(shape.stroke)},
                     {"stroke-width", svgNumber(shape.strokeWidth)}});
    if (shape.isDashed) {
        xml.writeAttribute("stroke-dasharray", svgNumber(kDashWidths * shape.strokeWidth));
    }
    xml.writeEndElement();
}

void paintShape(QPainter& painter, const Drawing::Shape& shape) {
    QPen pen(shape.stroke, shape.strokeWidth, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    if (shape.isDashed) {
        pen.setDashPattern({kDashWidths, kDashWidths});
    }
    painter.setPen(shape.stroke.isValid() ? pen : QPen(Qt::NoPen));
    painter.setBrush(shape.fill.isValid() ? QBrush(shape.fill) : QBrush());
    if (shape.points.size() == 2) {
        painter.drawPolyline(shape.points);
    } else {
        painter.drawPolygon(shape.points);
    }
}

void paintLabel(QPainter& painter, const Drawing::Label& label) {
    const double shift = textWidth(label.text, label.size) * static_cast<int>(label.align) / 2;
    painter.save();
    painter.translate(label.baseline - QPointF(shift, 0));
    painter.scale(label.size / kLayoutPixels, label.size / kLayoutPixels);
    painter.setPen(label.colour);
    painter.drawText(QPointF(), label.text);
    painter.restore();
}

} // namespace

double textWidth(const QString& text, double size) {
    return QFontMetricsF(drawingFont()).horizontalAdvance(text) * size / kLayoutPixels;
}

// QSvgGenerator would fix each label's left edge, which goes wrong in a viewer that lacks the font.
std::string asSvg(const Drawing& drawing) {
    const QString width = svgNumber(drawing.size.width());
    const QString height = svgNumber(drawing.size.height());
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    writeSvgElement(xml, "svg",
                    {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"width", width + "pt"},
                     {"height", height + "pt"},
                     {"viewBox", "0 0 " + width + ' ' + height},
                     {"font-family", drawingFont().families().join(", ") + ", sans-serif"}});
    xml.writeTextElement("title", drawing.title);
    writeSvgShape(xml, {QRectF({}, drawing.size), {}, Qt::white});
    for (const Drawing::Shape& shape : drawing.shapes) {
        writeSvgShape(xml, shape);
    }
    for (const Drawing::Label& label : drawing.labels) {
        constexpr std::array anchors{"start", "middle", "end"};
        writeSvgElement(xml, "text",
                        {{"x", svgNumber(label.baseline.x())},
                         {"y", svgNumber(label.baseline.y())},
                         {"font-size", svgNumber(label.size)},
                         {"text-anchor", anchors.at(static_cast<std::size_t>(label.align))},
                         {"fill", label.colour.name()}});
        xml.writeCharacters(label.text);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

std::string asPdf(const Drawing& drawing) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(drawing.title);
    writer.setCreator("ParaLens");
    writer.setResolution(72);
    writer.setPageLayout(
        {QPageSize(drawing.size, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    painter.setFont(drawingFont());
    painter.fillRect(QRectF({}, drawing.size), Qt::white);
    for (const Drawing::Shape& shape : drawing.shapes) {
        paintShape(painter, shape);
    }
    for (const Drawing::Label& label : drawing.labels) {
        paintLabel(painter, label);
    }
    painter.end();

    // The same table gives the same bytes. Spaces take the date's place, since a PDF records byte offsets.
    std::string bytes = buffer.data().toStdString();
    const std::size_t date = bytes.find("/CreationDate (");
    const std::size_t length = bytes.find(')', date) + 1 - date;
    return bytes.replace(date, length, length, ' ');
}

} // namespace paralens::reports
