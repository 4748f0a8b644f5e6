#pragma once

#include "widgets/dialogs/form_dialog.h"
#include "widgets/state/workbench.h"

class QCheckBox;

namespace paralens {

/// Freezes a test set, exports one, or does both.
class TestSetDialog : public FormDialog {
    Q_OBJECT

public:
    TestSetDialog(Workbench& workbench, QWidget* parent);

    void accept() override;

private:
    bool isComplete() const override;
    void showRowsOfNewSet();

    Workbench& m_workbench;
    QComboBox* m_set;
    QLineEdit* m_name;
    QComboBox* m_split;
    QComboBox* m_source;
    QComboBox* m_rewrites;
    QCheckBox* m_negatives;
    QCheckBox* m_approved;
    PathField* m_file;
};

} // namespace paralens
