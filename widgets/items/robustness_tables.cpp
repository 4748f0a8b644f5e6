#include "widgets/items/robustness_tables.h"

#include "metrics/heat.h"
#include "reports/quoted_figures.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"

#include <algorithm>

namespace paralens {
namespace {

QString figureText(const Estimate& estimate, const char* format = "%.1f") {
    const auto text = [format](double value) { return QString::asprintf(format, value); };
    return text(estimate.value) + (estimate.interval ? "  [" + text(estimate.interval->low) + ", " +
                                                           text(estimate.interval->high) + "]"
                                                     : QString());
}

const Estimate* estimateIn(const RobustnessRow& row, Condition condition, const std::string& metric) {
    const auto cells = row.cells.find(condition);
    return cells != row.cells.end() && cells->second.contains(metric) ? &cells->second.at(metric) : nullptr;
}

QColor colourOfRow(const RobustnessTable& table, std::size_t row) {
    if (table.rows[row].isBlind) {
        return theme::colours().muted;
    }
    return table.differences.empty() || row > 1 ? theme::colours().text
           : row == 0                           ? theme::colours().enhanced
                                                : theme::colours().base;
}

ResultTable::Cell figureCell(const Estimate* estimate, const QColor& colour, const FigureKey& key) {
    return estimate != nullptr ? ResultTable::Cell{.text = figureText(*estimate),
                                                   .colour = colour,
                                                   .toolTip = figureText(*estimate) +
                                                              "\nn = " + QString::number(estimate->count),
                                                   .figure = key}
                               : ResultTable::Cell{"–", theme::colours().muted};
}

QString nameOfRow(const RobustnessRow& row) {
    return row.isBlind ? localised(row.name) : QString::fromStdString(row.name);
}

/// Generators and kinds of question go by the user's own names.
QString nameOfSlice(const std::string& family, const std::string& name) {
    return RobustnessTables::tr("%1: %2").arg(
        localised(family),
        family == "generator" || family == "question type" ? QString::fromStdString(name) : localised(name));
}

} // namespace

ResultTable::Column RobustnessTables::columnOf(Condition condition) {
    const std::array<ResultTable::Column, kConditions.size()> columns{
        {{tr("Original"), tr("Every query, as the dataset words it")},
         {tr("Original, paired"), tr("Only the queries that have rewrites: compare the next two with this")},
         {tr("Rewritten"), tr("The mean over each query's rewrites")},
         {tr("Worst wording"), tr("Each query's worst wording, the original included")},
         {tr("Hard negatives"), tr("How often the true text outscores one with a component changed")},
         {tr("Consistency"),
          tr("Agreement with the original's prediction. A model that ignores the text scores 100")}}};
    return columns.at(static_cast<std::size_t>(condition));
}

QString RobustnessTables::verdictOf(const Difference& difference) {
    const QStringList verdicts{tr("better"), tr("worse"), tr("not distinguishable"),
                               tr("too few videos to judge")};
    return verdicts[static_cast<int>(difference.verdict)];
}

ResultTable::Cell RobustnessTables::differenceCell(const Difference* difference, const FigureKey& key) {
    if (difference == nullptr) {
        return {"–", theme::colours().muted};
    }
    const bool better = difference->verdict == Difference::Verdict::Better;
    const bool worse = difference->verdict == Difference::Verdict::Worse;
    return {(better  ? "✓ "
             : worse ? "✗ "
                     : "") +
                figureText(difference->estimate, "%+.1f"),
            better  ? theme::colours().truth
            : worse ? theme::colours().negative
                    : theme::colours().text,
            difference->isPrimary,
            figureText(difference->estimate, "%+.1f") + '\n' +
                tr("%1; %2 fixed, %3 broken")
                    .arg(verdictOf(*difference))
                    .arg(difference->fixed)
                    .arg(difference->broken) +
                (difference->p ? "; p = " + QString::number(*difference->p, 'g', 2) : QString()),
            -1,
            {},
            key};
}

RobustnessTables::Shown RobustnessTables::shownIn(const RobustnessTable& table, const std::string& metric) {
    Shown shown;
    for (const auto& [condition, metrics] : table.metrics) {
        if (condition != Condition::OriginalPaired || table.queriesWithRewrites != table.queries) {
            shown.emplace_back(condition, condition < Condition::HardNegative ? metric : metrics.front());
        }
    }
    return shown;
}

ResultTable::Contents RobustnessTables::headings(const RobustnessTable& table, const Shown& shown) {
    ResultTable::Contents contents{{{{}, {}, false}}};
    for (const auto& [condition, metric] : shown) {
        std::size_t count = 0;
        for (const RobustnessRow& row : table.rows) {
            const Estimate* estimate = estimateIn(row, condition, metric);
            count = estimate != nullptr ? estimate->count : count;
        }
        contents.columns.emplace_back(columnOf(condition)).title +=
            tr("\n%1, n = %2").arg(localised(metric), QString::number(count));
    }
    return contents;
}

RobustnessTables::Cells RobustnessTables::figures(const RobustnessTable& table, std::size_t row,
                                                  const Shown& shown) {
    const RobustnessRow& own = table.rows[row];
    QString name = nameOfRow(own);
    name += own.seeds > 1 ? tr(", %1 seeds").arg(own.seeds) : QString();
    name += own.missing > 0 ? tr(", %1 missing").arg(own.missing) : QString();
    Cells cells{{name, colourOfRow(table, row), !own.isBlind}};
    for (const auto& [condition, metric] : shown) {
        cells.push_back(figureCell(estimateIn(own, condition, metric), colourOfRow(table, row),
                                   {row, condition, metric}));
    }
    return cells;
}

RobustnessTables::Cells RobustnessTables::differences(const QString& name, const RobustnessTable& table,
                                                      std::size_t row, const Shown& shown) {
    const std::vector<Difference>& all = table.differencesOf(row);
    Cells cells{{name}};
    for (const auto& column : shown) {
        const auto found = std::ranges::find(
            all, column, [](const Difference& each) { return std::pair(each.condition, each.metric); });
        cells.push_back(
            differenceCell(found != all.end() ? &*found : nullptr, {row, column.first, column.second, true}));
    }
    return cells;
}

ResultTable::Contents RobustnessTables::conditions(const RobustnessTable& table, const std::string& metric) {
    const Shown shown = shownIn(table, metric);
    ResultTable::Contents contents = headings(table, shown);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        contents.rows.push_back(figures(table, row, shown));
        if (row == 1 && !table.differences.empty()) {
            contents.rows.push_back(differences(tr("difference, paired"), table, 0, shown));
        }
    }
    return contents;
}

ResultTable::Contents RobustnessTables::recipes(const RobustnessTable& table, const std::string& metric,
                                                bool quotes) {
    const Shown shown = shownIn(table, metric);
    ResultTable::Contents contents = headings(table, shown);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const bool isBase = row == 1 && !table.differences.empty();
        contents.rows.insert(isBase ? contents.rows.begin() : contents.rows.end(),
                             figures(table, row, shown));
        if (!table.differencesOf(row).empty()) {
            contents.rows.push_back(differences({}, table, row, shown));
        }
    }
    for (const QuotedRow& quoted : quotedRows()) {
        if (!quotes || quoted.metric != metric) {
            continue;
        }
        const QString source = tr("Quoted from the paper: %1. Its data and rewrites are not this project's.")
                                   .arg(localised(quoted.source));
        Cells& cells = contents.rows.emplace_back(
            Cells{{tr("quoted: %1").arg(QString::fromStdString(std::string(quoted.name))),
                   theme::colours().muted, false, source}});
        for (const auto& column : shown) {
            const double value = column.first == Condition::Original    ? quoted.original
                                 : column.first == Condition::Rewritten ? quoted.rewritten
                                                                        : 0;
            cells.push_back(
                {value > 0 ? QString::number(value, 'f', 1) : "–", theme::colours().muted, false, source});
        }
    }
    return contents;
}

QString RobustnessTables::extent(const RobustnessTable& table, const std::string& testSet) {
    return tr("Test set “%1”. Queries: %2. Videos: %3. Brackets hold 95% intervals.")
        .arg(QString::fromStdString(testSet), QString::number(table.queries), QString::number(table.videos));
}

QString RobustnessTables::smallPrint(const RobustnessTable& table) {
    QStringList notes{tr("Conventions: %1.").arg(localised(table.conventions))};
    std::ranges::transform(table.notes, std::back_inserter(notes), localised);
    return notes.join('\n');
}

ResultTable::Contents RobustnessTables::slices(const RobustnessTable& table) {
    ResultTable::Contents contents{{{tr("Slice"), {}, false}, {tr("Condition"), {}, false}, {"n"}}};
    for (const RobustnessRow& row : table.rows) {
        contents.columns.push_back({nameOfRow(row), nameOfRow(row)});
    }
    if (!table.differences.empty()) {
        contents.columns.push_back(
            {tr("difference"), tr("Verdicts are corrected by Holm's method for the number of slices")});
    }
    for (const Slice& slice : table.slices) {
        auto& cells = contents.rows.emplace_back(std::vector<ResultTable::Cell>{
            {nameOfSlice(slice.family, slice.name)},
            {columnOf(slice.condition).title + ' ' + localised(slice.metric), theme::colours().muted},
            {QString::number(slice.byRow.front()->count), theme::colours().muted}});
        FigureKey key{0, slice.condition, slice.metric, false, slice.family, slice.name};
        for (; key.row < slice.byRow.size(); ++key.row) {
            const std::optional<Estimate>& estimate = slice.byRow[key.row];
            ResultTable::Cell& cell =
                cells.emplace_back(figureCell(estimate ? &*estimate : nullptr, {}, key));
            cell.ground = theme::heatColour(heatOf(table, slice, key.row));
            // The further rows' intervals are left to the tool tip, for room.
            cell.text = estimate && key.row >= (table.differences.empty() ? 1 : 2)
                            ? figureText({estimate->value})
                            : cell.text;
        }
        if (!table.differences.empty()) {
            key.row = 0;
            key.isDifference = true;
            cells.push_back(differenceCell(slice.difference ? &*slice.difference : nullptr, key));
            cells.back().colour = theme::colours().text;
            cells.back().ground =
                theme::heatColour(slice.difference ? heatOf(slice.difference->estimate.value) : 0);
        }
    }
    return contents;
}

QString RobustnessTables::describe(const RobustnessTable& table, const FigureKey& key) {
    const QString name = nameOfRow(table.rows[key.row]);
    const QString figure =
        tr("%1 %2 of %3.")
            .arg(columnOf(key.condition).title, localised(key.metric),
                 key.isDifference ? tr("%1 against %2").arg(name, nameOfRow(table.rows[1])) : name);
    return key.family.empty() ? figure : tr("%1 Only %2.").arg(figure, nameOfSlice(key.family, key.slice));
}

QString RobustnessTables::headline(const RobustnessTable& table) {
    const QString first = QString::fromStdString(table.rows[0].name);
    const QString metric = localised(table.primaryMetric);
    if (const auto primary = std::ranges::find(table.differences, true, &Difference::isPrimary);
        primary != table.differences.end()) {
        return tr("%1 against %2: %3. %4 %5: %6, with %7 fixed and %8 broken.")
            .arg(first, QString::fromStdString(table.rows[1].name), verdictOf(*primary),
                 columnOf(primary->condition).title, metric, figureText(primary->estimate, "%+.1f"),
                 QString::number(primary->fixed), QString::number(primary->broken));
    }
    const auto valueUnder = [&](Condition condition) {
        return QString::number(estimateIn(table.rows[0], condition, table.primaryMetric)->value, 'f', 1);
    };
    return estimateIn(table.rows[0], Condition::Rewritten, table.primaryMetric) != nullptr
               ? tr("%1: %2 is %3 as worded, %4 rewritten, and %5 at the worst wording.")
                     .arg(first, metric, valueUnder(Condition::OriginalPaired),
                          valueUnder(Condition::Rewritten), valueUnder(Condition::Worst))
               : tr("%1: %2 is %3. This set has no rewrites; freeze one that has.")
                     .arg(first, metric, valueUnder(Condition::Original));
}

} // namespace paralens
