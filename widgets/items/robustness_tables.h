#pragma once

#include "metrics/robustness_table.h"
#include "widgets/items/result_table.h"

#include <QCoreApplication>

namespace paralens {

/// A RobustnessTable as the window shows it.
class RobustnessTables {
    Q_DECLARE_TR_FUNCTIONS(RobustnessTables)

public:
    /// A row for each model and one for their difference; a column for each condition, at one metric.
    static ResultTable::Contents conditions(const RobustnessTable& table, const std::string& metric);
    /// The same with each recipe's difference from the base under it, and perhaps the paper's rows.
    static ResultTable::Contents recipes(const RobustnessTable& table, const std::string& metric,
                                         bool quotes);
    /// As a heat map.
    static ResultTable::Contents slices(const RobustnessTable& table);
    /// The primary comparison, or else what rewriting costs the first model, in a sentence.
    static QString headline(const RobustnessTable& table);

    static QString describe(const RobustnessTable& table, const FigureKey& key);
    static QString extent(const RobustnessTable& table, const std::string& testSet);
    static QString smallPrint(const RobustnessTable& table);

private:
    using Cells = std::vector<ResultTable::Cell>;
    /// Each column's condition and metric.
    using Shown = std::vector<std::pair<Condition, std::string>>;

    static Shown shownIn(const RobustnessTable& table, const std::string& metric);
    static ResultTable::Contents headings(const RobustnessTable& table, const Shown& shown);
    static Cells figures(const RobustnessTable& table, std::size_t row, const Shown& shown);
    static Cells differences(const QString& name, const RobustnessTable& table, std::size_t row,
                             const Shown& shown);
    static ResultTable::Column columnOf(Condition condition);
    static QString verdictOf(const Difference& difference);
    static ResultTable::Cell differenceCell(const Difference* difference, const FigureKey& key);
};

} // namespace paralens
