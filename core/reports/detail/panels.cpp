#include "reports/detail/panels.h"

#include <cmath>
#include <numbers>

namespace paralens::reports {
namespace {

using Align = Drawing::Label::Align;

constexpr QColor kGridInk(0xDD, 0xDD, 0xDD);
constexpr QColor kBandInk(0xF1, 0xF1, 0xF1);
constexpr double kChancePercent = 50;

/// Round ticks that cover some estimates with their intervals, and `alsoCovered`.
class Axis {
public:
    Axis(const std::vector<Estimate>& estimates, Interval alsoCovered) {
        auto [low, high] = alsoCovered;
        for (const Estimate& estimate : estimates) {
            const Interval reach = estimate.interval.value_or(Interval{estimate.value, estimate.value});
            low = std::min({low, reach.low, estimate.value});
            high = std::max({high, reach.high, estimate.value});
        }
        const double rough = (high - low) / 6;
        const double power = std::pow(10, std::floor(std::log10(rough)));
        const double step = power * (rough <= power       ? 1
                                     : rough <= 2 * power ? 2
                                     : rough <= 5 * power ? 5
                                                          : 10);
        for (long index = std::lround(std::floor(low / step)); m_ticks.empty() || m_ticks.back() < high;
             ++index) {
            m_ticks.push_back(static_cast<double>(index) * step);
        }
    }

    const std::vector<double>& ticks() const { return m_ticks; }
    double place(double value, double first, double last) const {
        return std::lerp(first, last, (value - m_ticks.front()) / (m_ticks.back() - m_ticks.front()));
    }

private:
    std::vector<double> m_ticks;
};

QString tickText(double tick) {
    return QString::number(tick).replace('-', kMinus);
}

QColor inkOf(const RobustnessTable& table, std::size_t row) {
    // Okabe and Ito's colours, which stay apart for colour-blind readers.
    constexpr std::array inks{QColor(0x00, 0x72, 0xB2), QColor(0xD5, 0x5E, 0x00), QColor(0x00, 0x9E, 0x73),
                              QColor(0xCC, 0x79, 0xA7)};
    return table.rows[row].isBlind ? kFaintInk : inks.at(row % inks.size());
}

QPolygonF regularPolygon(QPointF centre, int corners, double radius, double turns) {
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (turns + static_cast<double>(corner) / corners);
        points << centre + radius * QPointF(std::sin(angle), -std::cos(angle));
    }
    return points;
}

void drawLine(Drawing& drawing, QPointF from, QPointF to, QColor ink, double width = 0.5,
              bool isDashed = false) {
    drawing.shapes.push_back({QList{from, to}, ink, {}, width, isDashed});
}

void drawWhisker(Drawing& drawing, QPointF from, QPointF to, QPointF halfCap, QColor ink) {
    drawLine(drawing, from, to, ink, 0.8);
    drawLine(drawing, from - halfCap, from + halfCap, ink, 0.8);
    drawLine(drawing, to - halfCap, to + halfCap, ink, 0.8);
}

std::vector<Estimate> estimatesIn(const RobustnessTable& table, const std::vector<Column>& columns) {
    std::vector<Estimate> estimates;
    for (const Column& column : columns) {
        for (const RobustnessRow& row : table.rows) {
            if (const std::optional<Estimate> estimate = estimateOf(row, column)) {
                estimates.push_back(*estimate);
            }
        }
    }
    return estimates;
}

} // namespace

void drawMarker(Drawing& drawing, const RobustnessTable& table, std::size_t row, QPointF centre) {
    struct Outline {
        int corners;
        double radius;
        double turns;
    };
    constexpr std::array<Outline, 6> outlines{
        {{20, 2.4, 0}, {4, 3, 0.125}, {3, 3.2, 0}, {4, 3, 0}, {3, 3.2, 0.5}, {5, 2.8, 0}}};
    const auto [corners, radius, turns] = outlines.at(row % outlines.size());
    const QColor ink = inkOf(table, row);
    drawing.shapes.push_back({regularPolygon(centre, corners, radius, turns), ink,
                              table.rows[row].isBlind ? Qt::white : ink, 0.8});
}

void drawEstimates(Drawing& drawing, const RobustnessTable& table, const std::vector<Column>& columns,
                   const QRectF& area) {
    const bool hasChance = columns.front().condition == Condition::HardNegative;
    const Axis axis(estimatesIn(table, columns), {0, hasChance ? 100.0 : 1.0});
    const QRectF plot = area.adjusted(18, 21, 0, -22);
    const auto yOf = [&](double value) { return axis.place(value, plot.bottom(), plot.top()); };
    const double groupWidth = plot.width() / std::ssize(columns);
    const double slot = std::min(30.0, groupWidth / (std::ssize(table.rows) + 0.6));
    const auto xOf = [&](std::size_t group, std::size_t row) {
        return plot.left() + groupWidth * (group + 0.5) + slot * (row + 0.5 - std::ssize(table.rows) / 2.0);
    };

    const std::size_t models = std::ranges::count(table.rows, false, &RobustnessRow::isBlind);
    for (std::size_t group = 0; group < columns.size() && models < table.rows.size(); ++group) {
        const QRectF band(xOf(group, models) - slot / 2, area.top(), slot * (table.rows.size() - models),
                          plot.bottom() - area.top());
        drawing.shapes.push_back({band, {}, kBandInk});
        drawing.labels.push_back({"blind", {band.center().x(), band.top() + 7}, 6, Align::Middle, kFaintInk});
    }
    for (const double tick : axis.ticks()) {
        drawLine(drawing, {plot.left(), yOf(tick)}, {plot.right(), yOf(tick)},
                 tick == 0 ? Qt::black : kGridInk);
        drawing.labels.push_back(
            {tickText(tick), {plot.left() - 3, yOf(tick) + 2.4}, 6.5, Align::End, kFaintInk});
    }
    if (hasChance) {
        drawLine(drawing, {plot.left(), yOf(kChancePercent)}, {plot.right(), yOf(kChancePercent)}, kFaintInk,
                 0.5, true);
    }
    for (std::size_t group = 0; group < columns.size(); ++group) {
        const double left = plot.left() + groupWidth * group;
        const double middle = left + groupWidth / 2;
        drawLine(drawing, {left, area.top()}, {left, plot.bottom() + 3}, Qt::black);
        drawing.labels.push_back(
            {titleOf(columns[group].condition), {middle, plot.bottom() + 11}, 7.5, Align::Middle});
        drawing.labels.push_back({"n = " + countOf(table, columns[group]),
                                  {middle, plot.bottom() + 20},
                                  6.5,
                                  Align::Middle,
                                  kFaintInk});
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const double x = xOf(group, row);
            const std::optional<Estimate> estimate = estimateOf(table.rows[row], columns[group]);
            if (!estimate) {
                drawing.labels.push_back({"n/a", {x, plot.bottom() - 4}, 6, Align::Middle, kFaintInk});
                continue;
            }
            double top = yOf(estimate->value) - 2;
            if (const auto& interval = estimate->interval) {
                drawWhisker(drawing, {x, yOf(interval->low)}, {x, yOf(interval->high)}, {2, 0},
                            inkOf(table, row));
                top = std::min(top, yOf(interval->high));
            }
            drawMarker(drawing, table, row, {x, yOf(estimate->value)});
            drawing.labels.push_back(
                {number(estimate->value), {x, top - 3}, std::min(6.5, slot / 2.55), Align::Middle});
        }
    }
}

double drawDifferences(Drawing& drawing, const std::vector<Difference>& differences, const QRectF& area) {
    constexpr double kLineHeight = 13;
    std::vector<Estimate> estimates;
    std::ranges::transform(differences, std::back_inserter(estimates), &Difference::estimate);
    const Axis axis(estimates, {-0.5, 0.5});
    const QRectF plot(area.left() + 122, area.top(), area.width() - 342, kLineHeight * differences.size());
    const auto xOf = [&](double value) { return axis.place(value, plot.left(), plot.right()); };
    const auto addTexts = [&](const QStringList& texts, double y, double size, QColor ink) {
        const std::array offsets{28.0, 34.0, 112.0, 142.0, 150.0};
        for (int index = 0; index < texts.size(); ++index) {
            const Align align = index == 1 || index == 4 ? Align::Start : Align::End;
            drawing.labels.push_back({texts[index], {plot.right() + offsets.at(index), y}, size, align, ink});
        }
    };

    addTexts({"Points", "95% interval", "Fixed", "Broken", "Verdict"}, plot.top() - 6, 6.5, kFaintInk);
    for (const double tick : axis.ticks()) {
        drawLine(drawing, {xOf(tick), plot.top()}, {xOf(tick), plot.bottom()},
                 tick == 0 ? Qt::black : kGridInk);
        drawing.labels.push_back(
            {tickText(tick), {xOf(tick), plot.bottom() + 8}, 6.5, Align::Middle, kFaintInk});
    }
    double y = plot.top() + kLineHeight / 2;
    for (const Difference& difference : differences) {
        const Estimate& estimate = difference.estimate;
        const QColor ink = difference.isPrimary ? Qt::black : kFaintInk;
        drawing.labels.push_back({titleOf(difference.condition) + ' ' + plain(difference.metric) +
                                      (difference.isPrimary ? " (primary)" : ""),
                                  {area.left(), y + 2.5},
                                  7,
                                  Align::Start,
                                  ink});
        if (const auto& interval = estimate.interval) {
            drawWhisker(drawing, {xOf(interval->low), y}, {xOf(interval->high), y}, {0, 2}, ink);
        }
        drawing.shapes.push_back(
            {regularPolygon({xOf(estimate.value), y}, 20, difference.isPrimary ? 3 : 1.8, 0), {}, ink});
        addTexts({signedNumber(estimate.value), intervalOf(estimate), QString::number(difference.fixed),
                  QString::number(difference.broken), plain(nameOf(difference.verdict))},
                 y + 2.5, 7, ink);
        y += kLineHeight;
    }
    return plot.height() + 10;
}

} // namespace paralens::reports
