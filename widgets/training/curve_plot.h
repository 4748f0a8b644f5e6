#pragma once

#include "workflows/training/curves.h"

#include <QWidget>

class QCustomPlot;
class QCPTextElement;

namespace paralens {

/// Curves over epochs, told apart by colour and by marker. A band spans a curve's seeds.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    struct Line {
        QString name;
        std::vector<Curves::Point> points;
    };

    explicit CurvePlot(const QString& title, QWidget* parent = nullptr);

    /// Lines without points are left out. With none left, `advice` is shown.
    void setLines(std::vector<Line> lines, const QString& unit, const QString& advice);
    const std::vector<Line>& lines() const { return m_lines; }
    /// As PDF, in the colours of paper.
    void exportTo(const QString& file);

protected:
    bool event(QEvent* event) override;

private:
    void draw(bool isForPaper);
    void drawLine(const Line& line, const QColor& colour, std::size_t index);

    QCustomPlot* m_plot;
    QCPTextElement* m_title;
    std::vector<Line> m_lines;
    QString m_advice;
};

} // namespace paralens
