#include "widgets/views/thumbnail_strip.h"

#include "media/video_reader.h"
#include "widgets/player/picture_image.h"
#include "widgets/style/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace paralens {
namespace {

constexpr int kTiles = 8;

QString thumbnailKey(const RetrievedVideo& retrieved) {
    return QString::fromStdString(retrieved.video.fingerprint) + QString::number(retrieved.bestSeconds);
}

} // namespace

ThumbnailStrip::ThumbnailStrip(QWidget* parent) : QWidget(parent) {
    setFixedHeight(theme::px(60));
}

double ThumbnailStrip::leftOf(std::size_t group) const {
    return static_cast<double>(group) * (width() + 12) / static_cast<double>(m_groups.size());
}

std::vector<ThumbnailStrip::Tile> ThumbnailStrip::tiles() const {
    std::vector<Tile> all;
    const double top = theme::px(17);
    for (std::size_t group = 0; group < m_groups.size(); ++group) {
        const int room = kTiles / static_cast<int>(m_groups.size());
        const double pitch = (leftOf(1) - 9) / room;
        for (int rank = 0; rank < std::min<int>(room, static_cast<int>(m_groups[group].videos.size()));
             ++rank) {
            all.push_back({{leftOf(group) + rank * pitch + 1, top, pitch - 5, height() - top - 1},
                           &m_groups[group].videos[rank],
                           rank + 1});
        }
    }
    return all;
}

void ThumbnailStrip::setGroups(std::vector<Group> groups, std::int64_t ownId) {
    m_groups = std::move(groups);
    m_ownId = ownId;
    setHidden(tiles().empty());
    m_loader.cancelAll();
    QSet<QString> asked;
    for (const Tile& tile : tiles()) {
        if (const QString key = thumbnailKey(*tile.retrieved);
            tile.retrieved->video.hasFile() && !m_images.contains(key) && !asked.contains(key)) {
            asked += key;
            m_loader.enqueue(
                [this, key, retrieved = *tile.retrieved](Progress&, const JobRunner::Deliver& deliver) {
                    VideoReader reader(retrieved.video.path);
                    reader.seek(retrieved.bestSeconds);
                    deliver([this, key, image = imageOf(reader.picture(320))] {
                        m_images.insert(key, new QImage(image));
                        update();
                    });
                });
        }
    }
    update();
}

void ThumbnailStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setFont(theme::smallFont(QFont::DemiBold));
    for (std::size_t group = 0; group < m_groups.size(); ++group) {
        painter.setPen(m_groups[group].colour);
        painter.drawText(QPointF(leftOf(group) + 1, theme::px(11)), m_groups[group].caption);
    }
    for (const Tile& tile : tiles()) {
        painter.fillRect(tile.rect, theme::colours().raised);
        if (const QImage* image = m_images.object(thumbnailKey(*tile.retrieved))) {
            QRectF source({}, tile.rect.size().scaled(image->size(), Qt::KeepAspectRatio));
            source.moveCenter(QRectF(image->rect()).center());
            painter.drawImage(tile.rect, *image, source);
        } else if (!tile.retrieved->video.hasFile()) {
            painter.setPen(theme::colours().muted);
            painter.drawText(
                tile.rect.adjusted(3, 0, -3, -3), Qt::AlignHCenter | Qt::AlignBottom,
                painter.fontMetrics().elidedText(QString::fromStdString(tile.retrieved->video.name()),
                                                 Qt::ElideLeft, static_cast<int>(tile.rect.width()) - 6));
        }
        const bool isOwn = tile.retrieved->video.id == m_ownId;
        const QRectF badge(tile.rect.topLeft(), QSizeF(theme::px(isOwn ? 27 : 14), theme::px(14)));
        painter.fillRect(badge, isOwn ? theme::colours().truth : theme::faded(theme::colours().window, 0.8));
        painter.setPen(isOwn ? theme::colours().window : theme::colours().text);
        painter.drawText(badge, Qt::AlignCenter, QString::number(tile.rank) + (isOwn ? " ✓" : ""));
        if (isOwn) {
            painter.setPen(QPen(theme::colours().truth, 2));
            painter.drawRect(tile.rect);
        }
    }
}

bool ThumbnailStrip::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        for (const Tile& tile : tiles()) {
            if (tile.rect.contains(help->pos())) {
                const QString name = QString::fromStdString(tile.retrieved->video.name());
                QToolTip::showText(
                    help->globalPos(),
                    theme::toolTipOf(
                        tile.retrieved->logit
                            ? tr("%1\nscore %2").arg(name, QString::number(*tile.retrieved->logit, 'g', 3))
                            : name),
                    this);
                return true;
            }
        }
    }
    return QWidget::event(event);
}

} // namespace paralens
