#pragma once

#include "widgets/dialogs/folder_pair.h"

class QCheckBox;

namespace paralens {

class GridForm;

/// Packs indexing, rewriting and a grid of trainings for another machine.
class JobDialog : public FormDialog {
    Q_OBJECT

public:
    JobDialog(Workbench& workbench, QWidget* parent);

    void accept() override;

private:
    bool isComplete() const override;
    QCheckBox* makeTick(const QString& text, bool isPossible);
    void addWork();

    Workbench& m_workbench;
    QCheckBox* m_indexes = nullptr;
    QCheckBox* m_rewrites = nullptr;
    QComboBox* m_split = nullptr;
    QCheckBox* m_trains = nullptr;
    GridForm* m_grid = nullptr;
    PathField* m_folder = nullptr;
    std::optional<FolderPair> m_videos;
};

} // namespace paralens
