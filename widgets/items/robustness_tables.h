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
    static ResultTable::Contents slices(const RobustnessTable& table);
    /// The primary comparison, or else what rewriting costs the first model, in a sentence.
    static QString headline(const RobustnessTable& table);

private:
    static ResultTable::Column columnOf(Condition condition);
    static QString verdictOf(const Difference& difference);
    static ResultTable::Cell differenceCell(const Difference* difference);
};

} // namespace paralens
