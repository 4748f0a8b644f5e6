#include "widgets/items/robustness_tables.h"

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
        return theme::kMuted;
    }
    return table.differences.empty() || row > 1 ? theme::kText : row == 0 ? theme::kEnhanced : theme::kBase;
}

ResultTable::Cell figureCell(const Estimate* estimate, const QColor& colour) {
    return estimate != nullptr ? ResultTable::Cell{figureText(*estimate), colour, false,
                                                   "n = " + QString::number(estimate->count)}
                               : ResultTable::Cell{"–", theme::kMuted};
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

ResultTable::Cell RobustnessTables::differenceCell(const Difference* difference) {
    if (difference == nullptr) {
        return {"–", theme::kMuted};
    }
    const bool better = difference->verdict == Difference::Verdict::Better;
    const bool worse = difference->verdict == Difference::Verdict::Worse;
    return {(better  ? "✓ "
             : worse ? "✗ "
                     : "") +
                figureText(difference->estimate, "%+.1f"),
            better  ? theme::kTruth
            : worse ? theme::kNegative
                    : theme::kText,
            difference->isPrimary,
            tr("%1; %2 fixed, %3 broken")
                    .arg(verdictOf(*difference))
                    .arg(difference->fixed)
                    .arg(difference->broken) +
                (difference->p ? "; p = " + QString::number(*difference->p, 'g', 2) : QString())};
}

ResultTable::Contents RobustnessTables::conditions(const RobustnessTable& table, const std::string& metric) {
    ResultTable::Contents contents{{{{}, {}, false}}};
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const RobustnessRow& own = table.rows[row];
        QString name = QString::fromStdString(own.name);
        name += own.seeds > 1 ? tr(", %1 seeds").arg(own.seeds) : QString();
        name += own.missing > 0 ? tr(", %1 missing").arg(own.missing) : QString();
        contents.rows.push_back({{name, colourOfRow(table, row), !own.isBlind}});
    }
    std::vector<ResultTable::Cell> differences{{tr("difference, paired")}};
    for (const auto& entry : table.metrics) {
        const Condition condition = entry.first;
        const std::string& shown = condition < Condition::HardNegative ? metric : entry.second.front();
        if (condition == Condition::OriginalPaired && table.queriesWithRewrites == table.queries) {
            continue;
        }
        contents.columns.push_back(columnOf(condition));
        std::size_t count = 0;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const Estimate* estimate = estimateIn(table.rows[row], condition, shown);
            contents.rows[row].push_back(figureCell(estimate, colourOfRow(table, row)));
            count = estimate != nullptr ? estimate->count : count;
        }
        contents.columns.back().title +=
            tr("\n%1, n = %2").arg(QString::fromStdString(shown), QString::number(count));
        const auto difference = std::ranges::find_if(table.differences, [&](const Difference& each) {
            return each.condition == condition && each.metric == shown;
        });
        differences.push_back(differenceCell(difference != table.differences.end() ? &*difference : nullptr));
    }
    if (!table.differences.empty()) {
        contents.rows.insert(contents.rows.begin() + 2, differences);
    }
    return contents;
}

ResultTable::Contents RobustnessTables::slices(const RobustnessTable& table) {
    ResultTable::Contents contents{{{tr("Slice"), {}, false}, {tr("Condition"), {}, false}, {"n"}}};
    for (const RobustnessRow& row : table.rows) {
        contents.columns.push_back({QString::fromStdString(row.name)});
    }
    if (!table.differences.empty()) {
        contents.columns.push_back(
            {tr("difference"), tr("Verdicts are corrected by Holm's method for the number of slices")});
    }
    for (const Slice& slice : table.slices) {
        auto& cells = contents.rows.emplace_back(
            std::vector<ResultTable::Cell>{{QString::fromStdString(slice.family + ": " + slice.name)},
                                           {columnOf(slice.condition).title, theme::kMuted},
                                           {QString::number(slice.byRow.front()->count), theme::kMuted}});
        for (std::size_t row = 0; row < slice.byRow.size(); ++row) {
            cells.push_back(
                figureCell(slice.byRow[row] ? &*slice.byRow[row] : nullptr, colourOfRow(table, row)));
        }
        if (!table.differences.empty()) {
            cells.push_back(differenceCell(slice.difference ? &*slice.difference : nullptr));
        }
    }
    return contents;
}

QString RobustnessTables::headline(const RobustnessTable& table) {
    const QString first = QString::fromStdString(table.rows[0].name);
    const QString metric = QString::fromStdString(table.primaryMetric);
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
