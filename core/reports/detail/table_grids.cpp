#include "reports/detail/table_grids.h"

#include "reports/detail/phrases.h"

#include <algorithm>

namespace paralens::reports {
namespace {

constexpr qsizetype kLongestMetricLine = 20;

QString valueOrDash(const std::optional<Estimate>& estimate) {
    return estimate ? number(estimate->value) : "-";
}

/// "t2v/R1" on two lines.
QString metricHeading(const std::string& metric) {
    QStringList lines;
    for (const QString& part : plain(metric).split('/')) {
        lines << wrapped(part, kLongestMetricLine);
    }
    return lines.join('\n');
}

QStringList differenceHeadings(const QString& p) {
    return {kDifferenceLabel, "95% interval", p, "Fixed", "Broken", "Verdict"};
}

QStringList differenceCells(const Difference& difference) {
    return {signedNumber(difference.estimate.value),
            intervalOf(difference.estimate),
            pValue(difference.p),
            QString::number(difference.fixed),
            QString::number(difference.broken),
            plain(nameOf(difference.verdict))};
}

Grid headlineGrid(const RobustnessTable& table) {
    const std::vector<Column> columns = headlineColumns(table);
    Grid grid{
        "In percent, with 95% intervals where there are enough videos. Missing predictions count as misses."};
    QStringList headings;
    for (const Column& column : columns) {
        headings << titleOf(column.condition).replace(", ", ",\n") + '\n' + plain(column.metric) +
                        "\nn = " + countOf(table, column);
    }
    grid.header.add("Model", headings);
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        const RobustnessRow& row = table.rows[index];
        if (index == 0 || row.isBlind != table.rows[index - 1].isBlind) {
            grid.sections.emplace_back();
        }
        QStringList cells;
        for (const Column& column : columns) {
            const std::optional<Estimate> estimate = estimateOf(row, column);
            cells << valueOrDash(estimate) + '\n' + (estimate ? intervalOf(*estimate) : QString());
        }
        grid.sections.back().add(labelOf(table, index) + '\n' + runsOf(row), cells);
    }
    return grid;
}

Grid differenceGrid(const RobustnessTable& table) {
    Grid grid{QString("Paired differences, on the same queries. Fixed and broken count where A does better "
                      "and worse than B. ") +
              kUncorrectedRemark};
    grid.header.add("Condition", QStringList{"Metric", "n"} + differenceHeadings("p"));
    Grid::Section& section = grid.sections.emplace_back();
    for (const Column& column : headlineColumns(table)) {
        if (const std::optional<Difference> difference = differenceOf(table, column)) {
            section.add(titleOf(column.condition) + (difference->isPrimary ? " (primary)" : ""),
                        QStringList{plain(column.metric), QString::number(difference->estimate.count)} +
                            differenceCells(*difference));
        }
    }
    return grid;
}

/// Marked with a star if it has a verdict of better or worse.
QString starred(const std::optional<Difference>& difference) {
    if (!difference) {
        return "-";
    }
    const bool differs = difference->verdict == Difference::Verdict::Better ||
                         difference->verdict == Difference::Verdict::Worse;
    return (differs ? "*" : "") + signedNumber(difference->estimate.value);
}

Grid recipeGrid(const RobustnessTable& table) {
    const std::vector<Column> columns = headlineColumns(table);
    Grid grid{
        "Each recipe less B, paired, with 95% intervals. * marks a verdict of better or worse, uncorrected."};
    QStringList headings;
    for (const Column& column : columns) {
        headings << titleOf(column.condition).replace(", ", ",\n");
    }
    grid.header.add("Model", headings);
    Grid::Section& section = grid.sections.emplace_back();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        QStringList cells;
        for (const Column& column : columns) {
            const std::optional<Difference> difference = differenceOf(table, column, row);
            cells << starred(difference) + '\n' + (difference ? intervalOf(difference->estimate) : QString());
        }
        if (!table.differencesOf(row).empty()) {
            section.add(labelOf(table, row), cells);
        }
    }
    return grid;
}

Grid::Section metricSection(const RobustnessTable& table, Condition condition) {
    Grid::Section section{titleOf(condition)};
    const auto addLine = [&](const QString& label, const std::function<QString(const Column&)>& cellOf) {
        QStringList cells;
        for (const std::string& metric : table.metrics.at(condition)) {
            cells << cellOf({condition, metric});
        }
        section.add(label, cells);
    };
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        if (table.rows[index].cells.contains(condition)) {
            addLine(labelOf(table, index),
                    [&](const Column& column) { return valueOrDash(estimateOf(table.rows[index], column)); });
        }
    }
    if (std::ranges::count(table.differences, condition, &Difference::condition) > 0) {
        addLine(kDifferenceLabel, [&](const Column& column) { return starred(differenceOf(table, column)); });
    }
    addLine("n", [&](const Column& column) { return countOf(table, column); });
    return section;
}

/// Conditions with the same metrics share a grid.
std::vector<Grid> metricGrids(const RobustnessTable& table) {
    std::vector<Grid> grids;
    std::vector<std::string> previous;
    for (const Condition condition : shownConditions(table)) {
        const std::vector<std::string>& metrics = table.metrics.at(condition);
        if (metrics.size() == 1) {
            continue;
        }
        if (std::exchange(previous, metrics) != metrics) {
            QStringList headings;
            std::ranges::transform(metrics, std::back_inserter(headings), metricHeading);
            Grid& grid = grids.emplace_back(Grid{"Each metric, in percent."});
            grid.caption +=
                std::ranges::any_of(metrics, isRankMetric) ? " MdR and MnR are ranks: lower is better." : "";
            grid.caption +=
                table.differences.empty() ? "" : " * marks a verdict of better or worse, uncorrected.";
            grid.header.add("Model", headings);
        }
        grids.back().sections.push_back(metricSection(table, condition));
    }
    return grids;
}

Grid sliceGrid(const RobustnessTable& table) {
    const bool compares =
        std::ranges::any_of(table.slices, [](const Slice& each) { return each.difference.has_value(); });
    Grid grid{compares ? "Slices, in percent. p and the verdicts are Holm-corrected over all slices; the "
                         "intervals are not."
                       : "Slices, in percent."};
    QStringList headings{"n"};
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        headings << letterOf(row);
    }
    headings << (compares ? differenceHeadings("Holm p") : QStringList());
    grid.header.add("Slice", headings);
    for (const Slice& slice : table.slices) {
        const QString heading =
            QString("By %1: %2 %3")
                .arg(plain(slice.family), titleOf(slice.condition).toLower(), plain(slice.metric));
        if (grid.sections.empty() || grid.sections.back().heading != heading) {
            grid.sections.push_back({heading});
        }
        QStringList cells{countOf(slice.byRow)};
        std::ranges::transform(slice.byRow, std::back_inserter(cells), valueOrDash);
        cells << (slice.difference ? differenceCells(*slice.difference) : QStringList());
        cells.resize(headings.size());
        grid.sections.back().add(plain(slice.name), cells);
    }
    return grid;
}

} // namespace

std::vector<Grid> gridsOf(const RobustnessTable& table) {
    std::vector<Grid> grids{headlineGrid(table)};
    if (!table.differences.empty()) {
        grids.push_back(differenceGrid(table));
    }
    if (std::ranges::any_of(table.rows, [](const RobustnessRow& row) { return !row.differences.empty(); })) {
        grids.push_back(recipeGrid(table));
    }
    std::ranges::move(metricGrids(table), std::back_inserter(grids));
    if (!table.slices.empty()) {
        grids.push_back(sliceGrid(table));
    }
    return grids;
}

} // namespace paralens::reports
