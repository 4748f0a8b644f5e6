#include "widgets/views/note_delegate.h"

#include "widgets/items/roles.h"
#include "widgets/style/theme.h"

#include <QListView>
#include <QPainter>

namespace paralens {
namespace {

class TwoLineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme::colours().selection);
        }
        const QRect room = option.rect.adjusted(5, 4, -5, -4);
        for (const auto& [role, font, colour, place] :
             {std::tuple{int{Qt::DisplayRole}, option.font, theme::colours().text, Qt::AlignTop},
              {kNoteRole, theme::smallFont(), theme::colours().muted, Qt::AlignBottom}}) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(
                room, place,
                painter->fontMetrics().elidedText(index.data(role).toString(), Qt::ElideRight, room.width()));
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, theme::px(40)};
    }
};

} // namespace

QListView* twoLineList(QAbstractItemModel& model, const QString& name) {
    auto* list = new QListView;
    list->setAccessibleName(name);
    list->setModel(&model);
    list->setItemDelegate(new TwoLineDelegate(list));
    list->setUniformItemSizes(true);
    list->setLayoutMode(QListView::Batched);
    list->setBatchSize(20'000);
    return list;
}

void NoteDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, theme::colours().selection);
    }
    const QRect room = option.rect.adjusted(2, 0, -6, 0);
    painter->setFont(theme::smallFont());
    painter->setPen(theme::colours().muted);
    const QString note = painter->fontMetrics().elidedText(index.data(kNoteRole).toString(), Qt::ElideRight,
                                                           room.width() * 2 / 5);
    const int noteWidth = painter->fontMetrics().horizontalAdvance(note);
    painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, note);

    QFont font = option.font;
    font.setWeight(index.parent().isValid() ? QFont::Normal : QFont::DemiBold);
    painter->setFont(font);
    painter->setPen(theme::colours().text);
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
