#include "widgets/views/thumbnail_strip.h"

#include "media/video_reader.h"
#include "widgets/items/result_table.h"
#include "widgets/player/picture_image.h"
#include "widgets/style/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace paralens {
namespace {

constexpr int kCaptionHeight = 17;

QString thumbnailKey(const RetrievedVideo& retrieved) {
    return QString::fromStdString(retrieved.video.fingerprint) + QString::number(retrieved.bestSeconds);
}

} // namespace

ThumbnailStrip::ThumbnailStrip(const ProbeState& state, QWidget* parent) : QWidget(parent), m_state(state) {
    setFixedHeight(kCaptionHeight + 46);
    connect(&state, &ProbeState::selectionChanged, this, &ThumbnailStrip::loadMissing);
}

std::vector<ThumbnailStrip::Tile> ThumbnailStrip::tiles() const {
    std::vector<Tile> all;
    if (m_state.result() == nullptr) {
        return all;
    }
    const double half = (width() + 12) / 2.0;
    const double pitch = (half - 9) / 4;
    for (double left = 0; const auto& entry : reportsOf(*m_state.result())) {
        if (entry.first != nullptr) {
            for (int rank = 0;
                 const RetrievedVideo& retrieved : entry.first->outcomes.at(m_state.selected()).top) {
                all.push_back(
                    {{left + rank * pitch + 1, kCaptionHeight, pitch - 5, height() - kCaptionHeight - 1.0},
                     &retrieved,
                     rank + 1});
                ++rank;
            }
        }
        left += half;
    }
    return all;
}

void ThumbnailStrip::loadMissing() {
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
                    deliver([this, key, image = imageOf(reader.picture(200))] {
                        m_images.insert(key, new QImage(image));
                        update();
                    });
                });
        }
    }
    update();
}

void ThumbnailStrip::paintEvent(QPaintEvent* /*event*/) {
    const ProbeResult* result = m_state.result();
    if (result == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setFont(theme::smallFont(QFont::DemiBold));
    const QString tag = m_state.tagOf(m_state.selected());
    if (tiles().empty()) {
        return;
    }
    painter.setPen(theme::kBase);
    painter.drawText(1, 11, tr("Base's top videos for %1").arg(tag));
    painter.setPen(result->enhanced ? theme::kEnhanced : theme::kMuted);
    painter.drawText((width() + 12) / 2 + 1, 11,
                     result->enhanced ? tr("Enhanced's top videos for %1").arg(tag)
                                      : tr("Press Train for the enhanced model"));
    for (const Tile& tile : tiles()) {
        painter.fillRect(tile.rect, theme::kRaised);
        if (const QImage* image = m_images.object(thumbnailKey(*tile.retrieved))) {
            QRectF source({}, tile.rect.size().scaled(image->size(), Qt::KeepAspectRatio));
            source.moveCenter(QRectF(image->rect()).center());
            painter.drawImage(tile.rect, *image, source);
        } else if (!tile.retrieved->video.hasFile()) {
            painter.setPen(theme::kMuted);
            painter.drawText(
                tile.rect.adjusted(3, 0, -3, -3), Qt::AlignHCenter | Qt::AlignBottom,
                painter.fontMetrics().elidedText(QString::fromStdString(tile.retrieved->video.name()),
                                                 Qt::ElideLeft, static_cast<int>(tile.rect.width()) - 6));
        }
        const bool isOwn = tile.retrieved->video.id == result->video.id;
        const QRectF badge(tile.rect.topLeft(), QSizeF(isOwn ? 27 : 14, 14));
        painter.fillRect(badge, isOwn ? theme::kTruth : theme::faded(theme::kWindow, 0.8));
        painter.setPen(isOwn ? theme::kWindow : theme::kText);
        painter.drawText(badge, Qt::AlignCenter, QString::number(tile.rank) + (isOwn ? " ✓" : ""));
        if (isOwn) {
            painter.setPen(QPen(theme::kTruth, 2));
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
                            ? tr("%1\nlogit %2").arg(name, QString::number(*tile.retrieved->logit, 'f', 1))
                            : name),
                    this);
                return true;
            }
        }
    }
    return QWidget::event(event);
}

} // namespace paralens
