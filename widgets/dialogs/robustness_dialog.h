#pragma once

#include "widgets/state/workbench.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace paralens {

class RobustnessPanel;

/// The robustness table of the two models that the views show. It follows when they change.
class RobustnessDialog : public QDialog {
    Q_OBJECT

public:
    RobustnessDialog(Workbench& workbench, QWidget* parent);

    void exportTo(const std::filesystem::path& folder) { exportTo(folder, m_evaluation); }
    void done(int result) override;

private:
    void exportTo(const std::filesystem::path& folder, const std::shared_ptr<const Evaluation>& evaluation);
    QLayout* makeControls();
    QWidget* makeConventionsButton();
    void start();
    void showEvaluation(std::shared_ptr<const Evaluation> evaluation);
    void showMetric();

    Workbench& m_workbench;
    JobRunner& m_jobs;
    Conventions m_conventions;
    std::shared_ptr<const Evaluation> m_evaluation;
    QComboBox* m_set;
    QComboBox* m_metric;
    QPushButton* m_export;
    QLabel* m_status;
    RobustnessPanel* m_panel;
};

} // namespace paralens
