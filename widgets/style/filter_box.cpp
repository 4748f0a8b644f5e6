#include "widgets/style/filter_box.h"

#include <QAction>
#include <QKeyEvent>
#include <QListView>
#include <QTableView>

namespace paralens {

FilterBox::FilterBox(const QString& hint, QWidget* parent) : QLineEdit(parent) {
    setPlaceholderText(hint);
    setAccessibleName(hint);
    setClearButtonEnabled(true);
}

void FilterBox::filterRowsOf(QAbstractItemView* view) {
    const QAbstractItemModel* model = view->model();
    const auto apply = [this, view, model] {
        auto* table = qobject_cast<QTableView*>(view);
        for (int row = 0; row < model->rowCount(); ++row) {
            bool matches = text().isEmpty();
            for (int column = 0; column < model->columnCount() && !matches; ++column) {
                matches = model->index(row, column).data().toString().contains(text(), Qt::CaseInsensitive);
            }
            table != nullptr ? table->setRowHidden(row, !matches)
                             : static_cast<QListView*>(view)->setRowHidden(row, !matches);
        }
    };
    connect(this, &QLineEdit::textChanged, view, apply);
    connect(model, &QAbstractItemModel::modelReset, this, apply);
    connect(model, &QAbstractItemModel::rowsInserted, this, apply);
}

void FilterBox::reveal() {
    show();
    setFocus();
    selectAll();
}

void FilterBox::answerFindIn(QWidget* scope) {
    scope->addAction(tr("Find"), QKeySequence::Find, this, &FilterBox::reveal);
}

void FilterBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !text().isEmpty()) {
        clear();
        return;
    }
    if (event->key() == Qt::Key_Escape) {
        Q_EMIT dismissed();
    }
    QLineEdit::keyPressEvent(event);
}

} // namespace paralens
