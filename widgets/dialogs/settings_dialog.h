#pragma once

#include "widgets/dialogs/form_dialog.h"

namespace paralens {

class SettingsDialog : public FormDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(QWidget* parent);

    /// The entry that opens it, for a window's File menu.
    static QAction* actionFor(QWidget* window);
    void accept() override;

private:
    bool isComplete() const override { return true; }

    QComboBox* m_theme;
    QComboBox* m_language;
    QComboBox* m_size;
    QComboBox* m_device;
};

} // namespace paralens
