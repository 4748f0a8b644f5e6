#pragma once

#include "widgets/state/job_runner.h"
#include "widgets/state/probe_state.h"

#include <QCache>
#include <QWidget>

namespace paralens {

/// The videos that each model ranks first for the selected wording, each at its best-matching frame.
class ThumbnailStrip : public QWidget {
    Q_OBJECT

public:
    explicit ThumbnailStrip(const ProbeState& state, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Tile {
        QRectF rect;
        const RetrievedVideo* retrieved;
        int rank;
    };
    std::vector<Tile> tiles() const;
    void loadMissing();

    const ProbeState& m_state;
    QCache<QString, QImage> m_images{200};
    JobRunner m_loader{Priority::Background};
};

} // namespace paralens
