#pragma once

#include "widgets/dialogs/form_dialog.h"
#include "workflows/rewrite_setup.h"

class QLabel;
class QPlainTextEdit;

namespace paralens {

/// Who writes a project's variants: the preset, the language model and its prompts.
class RewritingDialog : public FormDialog {
    Q_OBJECT

public:
    RewritingDialog(RewriteSetup setup, std::shared_ptr<Workspace> workspace, QWidget* parent);

    RewriteSetup setup() const;
    /// Empty unless one was typed.
    std::string key() const;

protected:
    bool isComplete() const override;

private:
    void addModelRows();
    void addPromptRows();
    void showModelRows();
    void showPrompt();
    void takeExamples();

    RewriteSetup m_setup;
    std::shared_ptr<Workspace> m_workspace;
    QComboBox* m_preset = nullptr;
    QComboBox* m_source = nullptr;
    PathField* m_folder = nullptr;
    QLineEdit* m_url = nullptr;
    QLineEdit* m_chatModel = nullptr;
    QLineEdit* m_key = nullptr;
    QComboBox* m_promptName = nullptr;
    QPlainTextEdit* m_prompt = nullptr;
    QLabel* m_problem = nullptr;
};

} // namespace paralens
