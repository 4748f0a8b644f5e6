#pragma once

#include <QStyledItemDelegate>

class QListView;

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

/// A list whose items have their note on a line of its own. Its cost does not grow with their number.
QListView* twoLineList(QAbstractItemModel& model, const QString& name);

} // namespace paralens
