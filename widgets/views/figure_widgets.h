#pragma once

#include <QString>
#include <functional>

class QBoxLayout;
class QComboBox;
class QFrame;
class QPlainTextEdit;
class QTableView;
class QWidget;

namespace paralens {

class ResultTable;
struct FigureKey;
struct ProjectStatus;
struct RobustnessTable;

// The parts of every screen that shows a table of figures.

QTableView* figuresView(ResultTable& table, const QString& name);
/// A click on a figure, or Enter, chooses it.
void leadToCases(QTableView& view, const ResultTable& table,
                 const std::function<void(const FigureKey&)>& choose);
void fitColumns(QTableView& view, int firstStretched);
QPlainTextEdit* notesView();
QFrame* framed(QWidget* widget);
void addLabelled(QBoxLayout& row, const QString& name, QComboBox* box);

/// Adds those that the box lacks. An item's data is the name of a test set, and the name of a split.
void offerTestSets(QComboBox& box, const ProjectStatus& status);
/// Keeps the chosen one if the table has it, and else chooses the primary.
void offerMetrics(QComboBox& box, const RobustnessTable& table);

} // namespace paralens
