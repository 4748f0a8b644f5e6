#pragma once

#include "metrics/cases.h"
#include "widgets/items/result_table.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTableView;

namespace paralens {

/// A robustness table: its verdict, its figures, its slices as a heat map, and its small print.
class RobustnessPanel : public QWidget {
    Q_OBJECT

public:
    explicit RobustnessPanel(QWidget* parent = nullptr);

    void setTable(std::shared_ptr<const RobustnessTable> table, const std::string& metric,
                  const QString& extent);
    /// Makes each number lead to its cases.
    void onFigureChosen(const std::function<void(const FigureKey&)>& choose);

private:
    void refresh();

    std::shared_ptr<const RobustnessTable> m_table;
    std::string m_metric;
    ResultTable m_conditions;
    ResultTable m_slices;
    QLabel* m_headline;
    QLabel* m_extent;
    QTableView* m_conditionsView;
    QTableView* m_slicesView;
    QPlainTextEdit* m_notes;
};

} // namespace paralens
