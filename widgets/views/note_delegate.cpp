#include "widgets/views/note_delegate.h"

#include "widgets/items/roles.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace paralens {

void NoteDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, theme::kSelection);
    }
    const QRect room = option.rect.adjusted(2, 0, -6, 0);
    painter->setFont(theme::smallFont());
    painter->setPen(theme::kMuted);
    const QString note = painter->fontMetrics().elidedText(index.data(kNoteRole).toString(), Qt::ElideRight,
                                                           room.width() * 2 / 5);
    const int noteWidth = painter->fontMetrics().horizontalAdvance(note);
    painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, note);

    QFont font = option.font;
    font.setWeight(index.parent().isValid() ? QFont::Normal : QFont::DemiBold);
    painter->setFont(font);
    painter->setPen(theme::kText);
    paintText(*painter, room.adjusted(0, 0, -noteWidth - 8, 0), index);
    painter->restore();
}

QSize NoteDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {0, option.fontMetrics.height() + 7};
}

void NoteDelegate::paintText(QPainter& painter, const QRect& room, const QModelIndex& index) const {
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, room.width()));
}

} // namespace paralens
