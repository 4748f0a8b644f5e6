#pragma once

#include <QAbstractItemModel>

namespace paralens {

/// The plumbing of a tree of groups and their members, in one column.
class TwoLevelModel : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override {
        return hasIndex(row, column, parent) ? createIndex(row, column, parent.row() + 1) : QModelIndex();
    }
    QModelIndex parent(const QModelIndex& child) const override {
        return child.internalId() > 0 ? createIndex(groupOf(child), 0, quintptr{0}) : QModelIndex();
    }
    int rowCount(const QModelIndex& parent = {}) const override {
        return isMember(parent)
                   ? 0
                   : static_cast<int>(parent.isValid() ? m_groups[parent.row()].size() : m_groups.size());
    }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }

protected:
    static bool isMember(const QModelIndex& index) { return index.internalId() > 0; }
    static int groupOf(const QModelIndex& index) {
        return isMember(index) ? static_cast<int>(index.internalId()) - 1 : index.row();
    }
    int memberAt(const QModelIndex& index) const { return m_groups[groupOf(index)][index.row()]; }

    /// Each member is an index into whatever the subclass shows.
    std::vector<std::vector<int>> m_groups;
};

} // namespace paralens
