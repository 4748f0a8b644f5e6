#pragma once

#include "widgets/items/library_model.h"
#include "widgets/state/workbench.h"
#include "widgets/style/card.h"

#include <QSortFilterProxyModel>

class QTreeView;

namespace paralens {

/// The project's videos and queries.
class LibraryPanel : public Card {
    Q_OBJECT

public:
    explicit LibraryPanel(Workbench& workbench, QWidget* parent = nullptr);

Q_SIGNALS:
    void importRequested();

private:
    void showCorpus();
    void showSelection();
    void pick(const QModelIndex& shownIndex);

    Workbench& m_workbench;
    LibraryModel m_model;
    QSortFilterProxyModel m_filter;
    QTreeView* m_tree;
    bool m_following = false; ///< the tree is being changed by us, not by the user
};

} // namespace paralens
