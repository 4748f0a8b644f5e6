#pragma once

#include "widgets/state/job_runner.h"
#include "workflows/probe_result.h"

#include <QCache>
#include <QWidget>

namespace paralens {

/// The first few videos of one or two rankings, each at its best-matching frame.
class ThumbnailStrip : public QWidget {
    Q_OBJECT

public:
    struct Group {
        QString caption;
        QColor colour;
        std::vector<RetrievedVideo> videos;
    };

    explicit ThumbnailStrip(QWidget* parent = nullptr);

    /// The video with `ownId` is ticked. With no video, it hides.
    void setGroups(std::vector<Group> groups, std::int64_t ownId);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Tile {
        QRectF rect;
        const RetrievedVideo* retrieved;
        int rank;
    };
    double leftOf(std::size_t group) const;
    std::vector<Tile> tiles() const;

    std::vector<Group> m_groups;
    std::int64_t m_ownId = 0;
    QCache<QString, QImage> m_images{200};
    JobRunner m_loader{Priority::Background};
};

} // namespace paralens
