#include "widgets/views/table_view.h"

#include "widgets/items/roles.h"
#include "widgets/style/theme.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTimer>

namespace paralens {
namespace {

/// Colour says which model a figure is from, so a selected cell keeps its own.
class ColourKeepingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::HighlightedText, index.data(Qt::ForegroundRole).value<QColor>());
    }
};

} // namespace

TableView::TableView(ProbeState& state, const QString& name, QWidget* parent)
    : QTableView(parent), m_state(state) {
    setAccessibleName(name);
    QTableView::setModel(&m_table);
    setItemDelegate(new ColourKeepingDelegate(this));
    setSelectionMode(NoSelection);
    setMinimumHeight(theme::px(44));
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(16);
    verticalHeader()->setDefaultSectionSize(theme::px(19));
    horizontalHeader()->setMinimumSectionSize(theme::px(26));
    horizontalHeader()->setMaximumSectionSize(theme::px(150));
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    connect(&state, &ProbeState::selectionChanged, this, &TableView::showSelection);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { m_state.select(index.data(kVariantRole).toInt()); });
}

void TableView::setContents(ResultTable::Contents contents, int firstStretched, int lastStretched) {
    m_table.setContents(std::move(contents));
    for (int column = 0; column < m_table.columnCount(); ++column) {
        const bool stretches = column >= firstStretched && column <= lastStretched;
        horizontalHeader()->setSectionResizeMode(
            column, stretches ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    }
    showSelection();
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    // Later, because selecting may rebuild this very table.
    QTimer::singleShot(0, this, [this] {
        if (currentIndex().isValid()) {
            m_state.select(currentIndex().data(kVariantRole).toInt());
        }
    });
}

void TableView::focusInEvent(QFocusEvent* event) {
    // An item view would make its first cell current, and so change the selection everywhere.
    QWidget::focusInEvent(event); // NOLINT(bugprone-parent-virtual-call)
}

void TableView::showSelection() {
    QItemSelection cells;
    for (int row = 0; row < m_table.rowCount(); ++row) {
        for (int column = 0; column < m_table.columnCount(); ++column) {
            if (const QModelIndex index = m_table.index(row, column);
                index.data(kVariantRole) == m_state.selected()) {
                cells.select(index, index);
            }
        }
    }
    selectionModel()->select(cells, QItemSelectionModel::ClearAndSelect);
    if (!cells.isEmpty() && currentIndex().data(kVariantRole) != m_state.selected()) {
        const QSignalBlocker blocker(selectionModel());
        selectionModel()->setCurrentIndex(cells.first().topLeft(), QItemSelectionModel::NoUpdate);
        scrollTo(cells.first().topLeft());
    }
}

} // namespace paralens
