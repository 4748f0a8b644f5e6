#pragma once

#include "widgets/review/review_session.h"

namespace paralens {

/// What goes into and out of a review: filling the queue, packing, merging and exporting. Each asks its few
/// questions, and runs as a job.
class ReviewErrands : public QObject {
    Q_OBJECT

public:
    ReviewErrands(ReviewSession& session, std::uint64_t seed, QWidget* window);

    void askToGather();
    void askToPack();
    void askToMerge();
    void askToExport();
    void merge(const std::vector<std::filesystem::path>& files);

private:
    QList<std::pair<QString, QString>> splits(const QString& nameOfAll) const;

    ReviewSession& m_session;
    std::uint64_t m_seed;
    QWidget* m_window;
};

} // namespace paralens
