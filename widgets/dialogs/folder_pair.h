#pragma once

#include "widgets/dialogs/form_dialog.h"
#include "widgets/state/workbench.h"

#include <QCoreApplication>

namespace paralens {

/// Two rows of a form: the folder of the project's videos, and where a server has it.
class FolderPair {
    Q_DECLARE_TR_FUNCTIONS(paralens::FolderPair)

public:
    /// `hint` says what an empty second row means.
    FolderPair(QFormLayout& form, const Corpus& corpus, const QString& hint);

    /// Empty unless the server's folder is given.
    PathMap paths() const;
    void setEnabled(bool enabled);

private:
    PathField* m_here;
    QLineEdit* m_there;
};

} // namespace paralens
