#pragma once

#include "widgets/dialogs/form_dialog.h"
#include "widgets/state/job_runner.h"
#include "workflows/import.h"

namespace paralens {

class ColumnPicker;

/// Videos, queries, features and variants.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    /// `question` says what `begun` lacks, if it has been tried.
    ImportDialog(const std::filesystem::path& projectFolder, const ImportRequest& begun,
                 const QString& question, QWidget* parent);

    ImportRequest request() const;
    std::filesystem::path projectFolder() const { return m_project->path(); }

private:
    bool isComplete() const override;
    void previewQueries();
    void showFeatureRows();

    ImportRequest m_begun;
    PathField* m_videos;
    PathField* m_queries;
    ColumnPicker* m_columns;
    QComboBox* m_split;
    PathField* m_features;
    QLineEdit* m_stride;
    QLineEdit* m_featureName;
    PathField* m_encoder;
    PathField* m_variants;
    PathField* m_project;
    JobRunner m_previews{Priority::Interactive};
};

} // namespace paralens
