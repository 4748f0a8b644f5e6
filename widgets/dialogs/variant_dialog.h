#pragma once

#include "widgets/dialogs/form_dialog.h"
#include "widgets/state/workbench.h"

namespace paralens {

/// A variant of the selected query, typed in.
class VariantDialog : public FormDialog {
    Q_OBJECT

public:
    VariantDialog(Workbench& workbench, QWidget* parent);

    void accept() override;

private:
    bool isComplete() const override;
    Variant variant() const;

    Workbench& m_workbench;
    Query m_query;
    QLineEdit* m_text;
    QComboBox* m_kind;
};

} // namespace paralens
