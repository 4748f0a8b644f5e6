#pragma once

#include "metrics/robustness_table.h"

#include <QStringList>

#include <functional>

/// What the tables and the figure have in common.
namespace paralens::reports {

inline constexpr const char* kUncorrectedRemark =
    "Only the primary comparison is chosen beforehand; the others are not corrected for their number.";

inline constexpr QChar kMinus(0x2212);

/// A user's text as one line of valid characters, none of which steers a terminal.
QString plain(std::string_view text);
/// Breaks at spaces, and inside a word only where that word alone does not fit.
QStringList wrapped(const QString& text, const std::function<bool(const QString&)>& fits);
QStringList wrapped(const QString& text, qsizetype characters);

QString number(double value);
QString signedNumber(double value);
/// Empty where there is no interval.
QString intervalOf(const Estimate& estimate);
QString pValue(const std::optional<double>& p);

QString titleOf(Condition condition);
/// "A", "B"...: how a row is named where there is no room for its name.
QString letterOf(std::size_t row);
/// The letter, the name, and whether it is blind.
QString labelOf(const RobustnessTable& table, std::size_t row);
/// Its seeds and, if any are, its missing predictions.
QString runsOf(const RobustnessRow& row);
inline constexpr const char* kDifferenceLabel = "A \u2212 B";

struct Column {
    Condition condition = Condition::Original;
    std::string metric;
};

/// The conditions that have metrics, without the paired original where it would repeat the original.
std::vector<Condition> shownConditions(const RobustnessTable& table);
/// For each shown condition the primary metric, or its own first if it lacks that.
std::vector<Column> headlineColumns(const RobustnessTable& table);
std::optional<Estimate> estimateOf(const RobustnessRow& row, const Column& column);
std::optional<Difference> differenceOf(const RobustnessTable& table, const Column& column,
                                       std::size_t row = 0);
/// n, or its range where the rows differ.
QString countOf(const std::vector<std::optional<Estimate>>& estimates);
QString countOf(const RobustnessTable& table, const Column& column);

QString sizeSentence(const RobustnessTable& table);
/// Empty without a primary comparison.
QString primarySentence(const RobustnessTable& table);
/// The conventions, then the notes.
QStringList smallPrint(const RobustnessTable& table);

} // namespace paralens::reports
