#include "widgets/dialogs/import_dialog.h"

#include "widgets/dialogs/column_picker.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace paralens {

ImportDialog::ImportDialog(const std::filesystem::path& projectFolder, const ImportRequest& begun,
                           const QString& question, QWidget* parent)
    : FormDialog(tr("Import"), tr("Import"), parent), m_begun(begun), m_columns(new ColumnPicker) {
    using Kind = PathField::Kind;
    if (!question.isEmpty()) {
        addHelp(question)->setProperty("role", "warning");
    }
    m_videos = addPath(tr("Videos"), Kind::FilesOrFolder, tr("They stay where they are"));
    m_queries = addPath(tr("Queries"), Kind::Files, tr("A dataset's annotations, or a table of your own"));
    form()->addRow(tr("Columns"), m_columns);
    m_split = addChoice(tr("Split"), {{tr("As the file or its name says; otherwise train"), {}},
                                      {"train", "train"},
                                      {"val", "val"},
                                      {"test", "test"}});
    m_features = addPath(tr("Features"), Kind::FilesOrFolder,
                         tr(".npy, .npz, HDF5 or safetensors, in place of videos"));
    m_stride = addLine(
        tr("Stride"), tr("Without timestamps: seconds a row, or “whole” if rows are spread over each video"));
    m_featureName = addLine(tr("Name"), QString::fromStdString(FeatureImport().name));
    m_encoder = addPath(tr("Text encoder"), Kind::Folder,
                        tr("If one matches them: siglip, a CLIP folder, or a worker"));
    m_variants =
        addPath(tr("Variants"), Kind::Files, tr("Rewrites and negatives from people or another generator"));
    m_project = addPath(tr("Project"), Kind::Folder, tr("A new or existing project folder"));

    connect(m_queries, &PathField::changed, this, &ImportDialog::previewQueries);
    connect(m_features, &PathField::changed, this, &ImportDialog::showFeatureRows);
    connect(m_columns, &ColumnPicker::changed, this, &ImportDialog::revalidate);
    m_project->setPaths({projectFolder});
    m_videos->setPaths(begun.videos);
    m_queries->setPaths(begun.queryFiles);
    m_features->setPaths(begun.features.paths);
    m_variants->setPaths(begun.variantFiles);
    m_split->setCurrentIndex(std::max(0, m_split->findData(QString::fromStdString(begun.split))));
    m_featureName->setText(QString::fromStdString(begun.features.name));
    m_encoder->setPaths({begun.features.textEncoder});
    if (!begun.features.paths.empty()) {
        m_stride->setFocus();
    }
}

void ImportDialog::showFeatureRows() {
    for (QWidget* row : std::initializer_list<QWidget*>{m_stride, m_featureName, m_encoder}) {
        form()->setRowVisible(row, !m_features->paths().empty());
    }
}

void ImportDialog::previewQueries() {
    m_previews.cancelAll();
    m_columns->setPreview({});
    form()->setRowVisible(m_columns, false);
    m_previews.enqueue([this, files = m_queries->paths()](Progress&, const JobRunner::Deliver& deliver) {
        for (const std::filesystem::path& file : files) {
            if (const std::optional<TablePreview> preview = previewTable(file)) {
                deliver([this, preview, files] {
                    m_columns->setPreview(*preview,
                                          files == m_begun.queryFiles ? m_begun.columns : ColumnChoice());
                    form()->setRowVisible(m_columns, true);
                });
                return;
            }
        }
    });
}

bool ImportDialog::isComplete() const {
    const ImportRequest asked = request();
    const bool hasSource = !asked.videos.empty() || !asked.queryFiles.empty() ||
                           !asked.features.paths.empty() || !asked.variantFiles.empty();
    return hasSource && !projectFolder().empty() &&
           (m_stride->text().isEmpty() || asked.features.areSpread || asked.features.strideSeconds > 0) &&
           (asked.columns == ColumnChoice() || m_columns->isComplete());
}

ImportRequest ImportDialog::request() const {
    FeatureImport features{m_features->paths()};
    features.name = m_featureName->text().isEmpty() ? features.name : typedIn(m_featureName);
    features.setStride(m_stride->text().trimmed().replace(',', '.').toStdString());
    features.textEncoder = m_encoder->path().string();
    return {m_videos->paths(), m_queries->paths(),  chosenIn(m_split),  m_columns->choice(),
            features,          m_variants->paths(), m_begun.predictions};
}

} // namespace paralens
