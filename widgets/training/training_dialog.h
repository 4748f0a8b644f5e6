#pragma once

#include "widgets/state/workbench.h"
#include "workflows/training/curves.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace paralens {

class CurvesPage;
class GridForm;
class RecipesPage;

/// Sets up an experiment, and shows the curves and tables of the project's runs. Closing it stops no
/// training.
class TrainingDialog : public QDialog {
    Q_OBJECT

public:
    TrainingDialog(Workbench& workbench, QWidget* parent);

    void runFile(const std::filesystem::path& file);
    void saveGrid(const std::filesystem::path& file);
    void exportTo(const std::filesystem::path& folder);
    void done(int result) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeSetup();
    QLayout* makeResults();
    /// Shows the error, if there is one.
    void attempt(const std::function<void()>& action);
    void say(const QString& text, bool isWarning = false);
    void readCurves();
    void advance(const TrainedRun& trained);
    void listModels();
    void showCurves();
    void showTable();
    void showButtons();

    Workbench& m_workbench;
    std::optional<Task> m_task;
    Curves m_curves;
    bool m_isModelPicked = false;
    GridForm* m_form;
    CurvesPage* m_curvesPage;
    RecipesPage* m_recipesPage;
    QComboBox* m_model;
    QPushButton* m_train;
    QPushButton* m_export;
    QLabel* m_status;
};

} // namespace paralens
