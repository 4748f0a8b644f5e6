#pragma once

#include <QColor>
#include <QPolygonF>
#include <QString>

#include <string>
#include <vector>

namespace paralens::reports {

/// A picture on white, in points from its top left corner. Shapes are drawn in order, and then the labels.
struct Drawing {
    struct Shape {
        QPolygonF points; ///< two make a line
        QColor stroke;    ///< an invalid colour draws nothing
        QColor fill;
        double strokeWidth = 0.6;
        bool isDashed = false;
    };
    struct Label {
        enum class Align { Start, Middle, End };
        QString text;
        QPointF baseline;
        double size = 7;
        Align align = Align::Start;
        QColor colour = Qt::black;
    };

    QString title;
    QSizeF size;
    std::vector<Shape> shapes;
    std::vector<Label> labels;
};

double textWidth(const QString& text, double size);

std::string asSvg(const Drawing& drawing);
std::string asPdf(const Drawing& drawing);

} // namespace paralens::reports
