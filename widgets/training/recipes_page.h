#pragma once

#include "widgets/items/result_table.h"
#include "widgets/state/workbench.h"
#include "workflows/evaluate.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;
class QTableView;

namespace paralens {

/// Every recipe of one model on one test set, as the paper's tables have them. It works only while it is
/// seen.
class RecipesPage : public QWidget {
    Q_OBJECT

public:
    explicit RecipesPage(Workbench& workbench, QWidget* parent = nullptr);

    /// Also for when that model has been trained further.
    void showModel(const std::string& model);
    /// Null until the table is made.
    std::shared_ptr<const Evaluation> evaluation() const { return m_evaluation; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void start();
    void showTable();

    Workbench& m_workbench;
    std::string m_model;
    bool m_isStale = true;
    std::shared_ptr<const Evaluation> m_evaluation;
    ResultTable m_table;
    QComboBox* m_set;
    QComboBox* m_metric;
    QCheckBox* m_quotes;
    QLabel* m_status;
    QTableView* m_view;
    QPlainTextEdit* m_notes;
};

} // namespace paralens
