#pragma once

#include "widgets/dialogs/folder_pair.h"

namespace paralens {

/// Attaches a command that runs the user's own model.
class WorkerDialog : public FormDialog {
    Q_OBJECT

public:
    WorkerDialog(Workbench& workbench, QWidget* parent);

    void accept() override;

private:
    bool isComplete() const override;

    Workbench& m_workbench;
    QLineEdit* m_name;
    QLineEdit* m_command;
    PathField* m_folder;
    QLineEdit* m_host;
    std::optional<FolderPair> m_videos;
};

} // namespace paralens
