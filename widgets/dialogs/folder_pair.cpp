#include "widgets/dialogs/folder_pair.h"

#include <QFormLayout>
#include <QLineEdit>

namespace paralens {

FolderPair::FolderPair(QFormLayout& form, const Corpus& corpus, const QString& hint)
    : m_here(new PathField(PathField::Kind::Folder, tr("Videos here"), {})), m_there(new QLineEdit) {
    std::vector<std::filesystem::path> files;
    for (const Video& video : corpus.videos) {
        if (video.hasFile()) {
            files.push_back(video.path);
        }
    }
    m_here->setPaths({commonFolder(files)});
    m_there->setAccessibleName(tr("Videos on the server"));
    m_there->setPlaceholderText(hint);
    form.addRow(tr("Videos here"), m_here);
    form.addRow(m_there->accessibleName(), m_there);
}

PathMap FolderPair::paths() const {
    const std::string there = m_there->text().trimmed().toStdString();
    return there.empty() || !m_there->isEnabled() ? PathMap() : PathMap{{m_here->path(), there}};
}

void FolderPair::setEnabled(bool enabled) {
    m_here->setEnabled(enabled);
    m_there->setEnabled(enabled);
}

} // namespace paralens
