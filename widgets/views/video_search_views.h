#pragma once

#include "widgets/state/workbench.h"
#include "widgets/style/card.h"
#include "widgets/views/table_view.h"
#include "workflows/video_search.h"

namespace paralens {

class ThumbnailStrip;

/// Retrieval that starts from the selected video. It searches only while it is seen.
class VideoSearchView : public Card {
    Q_OBJECT

public:
    explicit VideoSearchView(Workbench& workbench);

    bool isBusy() const { return m_jobs.isBusy() || (m_isStale && isVisible()); }

protected:
    virtual void search(const Video& video) = 0;
    void invalidate();
    void showEvent(QShowEvent* event) override;

    Workbench& m_workbench;
    JobRunner m_jobs{Priority::Background};

private:
    void start();

    bool m_isStale = true;
    QTimer m_soon;
};

/// From video to text.
class TextsView : public VideoSearchView {
    Q_OBJECT

public:
    explicit TextsView(Workbench& workbench);

private:
    void search(const Video& video) override;
    void showSearch(const TextSearch& search, const std::vector<int>& variants);

    TableView* m_table;
};

/// From video to video.
class SimilarVideosView : public VideoSearchView {
    Q_OBJECT

public:
    explicit SimilarVideosView(Workbench& workbench);

private:
    void search(const Video& video) override;
    void showSearch();

    VideoSearch m_search;
    TableView* m_table;
    ThumbnailStrip* m_strip;
};

} // namespace paralens
