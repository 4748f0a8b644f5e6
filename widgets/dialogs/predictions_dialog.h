#pragma once

#include "widgets/dialogs/form_dialog.h"
#include "widgets/state/workbench.h"

class QCheckBox;

namespace paralens {

/// Another model's predictions, and the log of its loss.
class PredictionsDialog : public FormDialog {
    Q_OBJECT

public:
    /// `begun` may bring the queries too.
    PredictionsDialog(const ProjectStatus& status, ImportRequest begun, QWidget* parent);

    ImportRequest request() const;

private:
    bool isComplete() const override;

    ImportRequest m_begun;
    PathField* m_files;
    QComboBox* m_target;
    PathField* m_lossLog;
    QLineEdit* m_model;
    QComboBox* m_recipe;
    QCheckBox* m_replaces;
};

} // namespace paralens
