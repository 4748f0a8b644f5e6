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
    /// A video that passes the filter always keeps some of its queries. Asking the plain proxy would filter
    /// every video's queries just to draw the list.
    class Filter : public QSortFilterProxyModel {
    public:
        bool hasChildren(const QModelIndex& parent) const override {
            return parent.isValid() ? sourceModel()->hasChildren(mapToSource(parent)) : rowCount() > 0;
        }
    };

    void showCorpus();
    void showSelection();
    void pick(const QModelIndex& shownIndex);

    Workbench& m_workbench;
    LibraryModel m_model;
    Filter m_filter;
    QTreeView* m_tree;
    bool m_following = false; ///< the tree is being changed by us, not by the user
};

} // namespace paralens
