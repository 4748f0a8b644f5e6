#pragma once

#include "widgets/dialogs/form_dialog.h"

namespace paralens {

/// A form that is put together by whoever asks it.
class PromptDialog : public FormDialog {
public:
    using FormDialog::addChoice;
    using FormDialog::addHelp;
    using FormDialog::addLine;
    using FormDialog::addPath;
    using FormDialog::form;
    using FormDialog::FormDialog;
    using FormDialog::revalidate;

    /// Opens it. `then` runs if it is accepted, while the fields are still there.
    void ask(const std::function<void()>& then, std::function<bool()> isComplete = {}) {
        m_isComplete = std::move(isComplete);
        connect(this, &QDialog::accepted, this, then);
        open();
    }

private:
    bool isComplete() const override { return !m_isComplete || m_isComplete(); }

    std::function<bool()> m_isComplete;
};

} // namespace paralens
