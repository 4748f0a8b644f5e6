#pragma once

#include <QPainter>
#include <QWidget>

namespace paralens {

/// Shows a frame as large as fits or, with none, a message.
class Screen : public QWidget {
public:
    using QWidget::QWidget;

    const QImage& image() const { return m_image; }
    void display(QImage image, QString message = {}) {
        m_image = std::move(image);
        m_message = std::move(message);
        update();
    }
    QSize minimumSizeHint() const override { return {200, 110}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::black);
        QRect target({}, m_image.size().scaled(size(), Qt::KeepAspectRatio));
        target.moveCenter(rect().center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(target, m_image);
        painter.setPen(Qt::lightGray);
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_message);
    }

private:
    QImage m_image;
    QString m_message;
};

} // namespace paralens
