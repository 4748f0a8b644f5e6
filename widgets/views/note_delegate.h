#pragma once

#include <QStyledItemDelegate>

namespace paralens {

/// Draws an item's text with its note at the right. Top-level items are headings.
class NoteDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    virtual void paintText(QPainter& painter, const QRect& room, const QModelIndex& index) const;
};

} // namespace paralens
