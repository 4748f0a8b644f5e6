#pragma once

#include <QHeaderView>
#include <QTableView>

namespace paralens {

/// Rows of one height, selected whole, whose cost does not grow with their number.
inline QTableView* plainTable(QAbstractItemModel* model, const QString& name) {
    auto* view = new QTableView;
    view->setAccessibleName(name);
    view->setModel(model);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(24);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setMinimumSectionSize(16);
    return view;
}

} // namespace paralens
