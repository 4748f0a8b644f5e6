#include "widgets/items/library_model.h"

#include "widgets/items/roles.h"
#include "widgets/style/theme.h"

#include <utility>

namespace paralens {

void LibraryModel::setCorpus(std::shared_ptr<const Corpus> corpus) {
    beginResetModel();
    m_corpus = std::move(corpus);
    m_groups.assign(m_corpus->videos.size(), {});
    for (int query = 0; query < std::ssize(m_corpus->queries); ++query) {
        m_groups[m_corpus->videoWithId(m_corpus->queries[query].videoId) - m_corpus->videos.data()].push_back(
            query);
    }
    endResetModel();
}

void LibraryModel::setIndexedVideos(const std::set<std::int64_t>& ids) {
    if (std::exchange(m_indexed, ids) != ids && rowCount() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, 0), {kNoteRole});
    }
}

const Query* LibraryModel::queryAt(const QModelIndex& index) const {
    return isMember(index) ? &m_corpus->queries[memberAt(index)] : nullptr;
}

QModelIndex LibraryModel::indexOf(std::int64_t videoId, const std::string& queryId) const {
    const Video* video = m_corpus->videoWithId(videoId);
    if (video == nullptr) {
        return {};
    }
    const QModelIndex group = index(static_cast<int>(video - m_corpus->videos.data()), 0);
    for (int row = 0; row < rowCount(group); ++row) {
        if (queryAt(index(row, 0, group))->id == queryId) {
            return index(row, 0, group);
        }
    }
    return group;
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Video& video = videoAt(index);
    const Query* query = queryAt(index);
    switch (role) {
        case Qt::DisplayRole:
            return QString::fromStdString(query != nullptr ? query->text : video.name());
        case Qt::ToolTipRole:
            return theme::toolTipOf(
                QString::fromStdString(query != nullptr ? query->text : video.path.string()));
        case kNoteRole:
            if (query != nullptr) {
                return query->isTyped() ? tr("typed") : QString::fromStdString(query->split);
            }
            if (!video.hasFile()) {
                return video.featureFiles.empty() ? tr("no video") : tr("features");
            }
            if (!m_indexed.contains(video.id)) {
                return tr("not indexed");
            }
            return video.isTruncated() ? tr("cut short") : tr("%1 s").arg(video.durationSeconds, 0, 'f', 0);
        default:
            return {};
    }
}

} // namespace paralens
