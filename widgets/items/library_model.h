#pragma once

#include "widgets/items/two_level_model.h"
#include "workflows/corpus.h"

#include <set>

namespace paralens {

/// A project's videos, each with its queries.
class LibraryModel : public TwoLevelModel {
    Q_OBJECT

public:
    using TwoLevelModel::TwoLevelModel;

    void setCorpus(std::shared_ptr<const Corpus> corpus);
    void setIndexedVideos(const std::set<std::int64_t>& ids);

    const Video& videoAt(const QModelIndex& index) const { return m_corpus->videos[groupOf(index)]; }
    /// Null on a video's own row.
    const Query* queryAt(const QModelIndex& index) const;
    /// The query's row or, failing that, the video's.
    QModelIndex indexOf(std::int64_t videoId, const std::string& queryId) const;

    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const Corpus> m_corpus = std::make_shared<Corpus>();
    std::set<std::int64_t> m_indexed;
};

} // namespace paralens
