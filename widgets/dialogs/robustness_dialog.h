#pragma once

#include "widgets/items/result_table.h"
#include "widgets/state/workbench.h"
#include "workflows/evaluate.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QTableView;

namespace paralens {

/// The robustness table of the two models that the views show. It follows when they change.
class RobustnessDialog : public QDialog {
    Q_OBJECT

public:
    RobustnessDialog(Workbench& workbench, QWidget* parent);

    void exportTo(const std::filesystem::path& folder);
    void done(int result) override;

private:
    QLayout* makeControls();
    QWidget* makeConventionsButton();
    void listTestSets();
    void start();
    void showEvaluation(std::shared_ptr<const Evaluation> evaluation);
    void showMetric();

    Workbench& m_workbench;
    JobRunner& m_jobs;
    Conventions m_conventions;
    std::shared_ptr<const Evaluation> m_evaluation;
    ResultTable m_conditions;
    ResultTable m_slices;
    QComboBox* m_set;
    QComboBox* m_metric;
    QPushButton* m_export;
    QLabel* m_headline;
    QLabel* m_status;
    QTableView* m_conditionsView;
    QTableView* m_slicesView;
    QPlainTextEdit* m_notes;
};

} // namespace paralens
