#include "reports/figure.h"

#include "reports/detail/panels.h"

#include <cmath>

namespace paralens {
namespace {

using namespace reports;

/// Seven inches: both columns of a paper.
constexpr double kFigureWidth = 504;
constexpr double kFigureMargin = 6;
constexpr double kFigureInnerWidth = kFigureWidth - 2 * kFigureMargin;

/// Lays the figure out from the top down.
class FigureLayout {
public:
    explicit FigureLayout(const RobustnessTable& table) : m_table(table), m_drawing{plain(table.title)} {
        addParagraph(m_drawing.title, 10, Qt::black);
        addParagraph(sizeSentence(table), 7, kFaintInk);
        addLegend();
        addEstimates();
        addDifferences();
        m_y += 4;
        addParagraph((m_remarks + smallPrint(table)).join(' '), 6, kFaintInk);
        m_drawing.size = {kFigureWidth, std::ceil(m_y + kFigureMargin)};
    }

    const Drawing& drawing() const { return m_drawing; }

private:
    static QStringList linesOf(const QString& text, double size, double width) {
        return wrapped(text, [&](const QString& line) { return textWidth(line, size) <= width; });
    }

    void addParagraph(const QString& text, double size, QColor ink) {
        for (const QString& line : linesOf(text, size, kFigureInnerWidth)) {
            m_drawing.labels.push_back({line, {kFigureMargin, m_y + size}, size, {}, ink});
            m_y += size * 1.4;
        }
    }

    void addLegend() {
        constexpr double kMarkerRoom = 10;
        constexpr double kLineHeight = 11;
        double x = kFigureMargin;
        m_y += 12;
        for (std::size_t index = 0; index < m_table.rows.size(); ++index) {
            const RobustnessRow& row = m_table.rows[index];
            const QString text = labelOf(m_table, index) + ", " + runsOf(row);
            const double width = kMarkerRoom + textWidth(text, 7);
            const bool opensBlind = index > 0 && row.isBlind && !m_table.rows[index - 1].isBlind;
            if (index > 0 && (opensBlind || x + width > kFigureWidth - kFigureMargin)) {
                x = kFigureMargin;
                m_y += kLineHeight;
            }
            drawMarker(m_drawing, m_table, index, {x + 3.5, m_y - 2.5});
            m_y -= kLineHeight;
            for (const QString& line : linesOf(text, 7, kFigureInnerWidth - kMarkerRoom)) {
                m_y += kLineHeight;
                m_drawing.labels.push_back({line, {x + kMarkerRoom, m_y}, 7});
            }
            x += width + 14;
        }
    }

    void addHeading(const QString& text, double x) {
        m_drawing.labels.push_back({'(' + letterOf(m_panels++).toLower() + ") " + text, {x, m_y}, 8});
    }

    void addEstimates() {
        constexpr double kHeight = 160;
        constexpr double kNegativesWidth = 112;
        std::vector<Column> wordings;
        std::vector<Column> negatives;
        for (const Column& column : headlineColumns(m_table)) {
            if (column.condition != Condition::Consistency) {
                (column.condition == Condition::HardNegative ? negatives : wordings).push_back(column);
            }
        }
        m_y += 18;
        const QRectF area(kFigureMargin, m_y + 5, kFigureInnerWidth, kHeight);
        if (!wordings.empty()) {
            addHeading(plain(wordings.front().metric) + " (%) by wording", area.left());
            drawEstimates(m_drawing, m_table, wordings,
                          area.adjusted(0, 0, negatives.empty() ? 0 : -kNegativesWidth - 10, 0));
        }
        if (!negatives.empty()) {
            m_remarks << "The dashed line is chance.";
            addHeading("True text preferred (%)", area.right() - kNegativesWidth);
            drawEstimates(m_drawing, m_table, negatives,
                          area.adjusted(area.width() - kNegativesWidth, 0, 0, 0));
        }
        m_y = area.bottom();
    }

    void addDifferences() {
        std::vector<Difference> differences;
        for (const Column& column : headlineColumns(m_table)) {
            if (const std::optional<Difference> difference = differenceOf(m_table, column)) {
                differences.push_back(*difference);
            }
        }
        if (!differences.empty()) {
            m_remarks << kUncorrectedRemark;
            m_y += 18;
            addHeading(QString("Paired differences, ") + kDifferenceLabel, kFigureMargin);
            m_y +=
                6 + drawDifferences(m_drawing, differences, {kFigureMargin, m_y + 6, kFigureInnerWidth, 0});
        }
    }

    const RobustnessTable& m_table;
    Drawing m_drawing;
    double m_y = kFigureMargin;
    std::size_t m_panels = 0;
    QStringList m_remarks;
};

} // namespace

std::string robustnessFigure(const RobustnessTable& table, FigureFormat format) {
    const FigureLayout layout(table);
    return format == FigureFormat::Svg ? asSvg(layout.drawing()) : asPdf(layout.drawing());
}

} // namespace paralens
