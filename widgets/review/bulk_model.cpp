#include "widgets/review/bulk_model.h"

#include "widgets/review/review_words.h"
#include "widgets/style/theme.h"

namespace paralens {

void BulkModel::setItems(std::vector<std::int64_t> ids) {
    beginResetModel();
    m_ids = std::move(ids);
    m_unticked.clear();
    endResetModel();
}

std::vector<std::int64_t> BulkModel::ticked() const {
    std::vector<std::int64_t> ids = m_ids;
    std::erase_if(ids, [this](std::int64_t id) { return m_unticked.contains(id); });
    return ids;
}

int BulkModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
}

int BulkModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant BulkModel::data(const QModelIndex& index, int role) const {
    const Ledger::Entry* entry = index.isValid() ? m_session.ledger().find(m_ids[index.row()]) : nullptr;
    if (entry == nullptr) {
        return {};
    }
    if (role == Qt::CheckStateRole && index.column() == Text) {
        return m_unticked.contains(entry->id) ? Qt::Unchecked : Qt::Checked;
    }
    if (role == Qt::ForegroundRole) {
        return index.column() == Text ? theme::colours().text : theme::colours().muted;
    }
    const QString text = index.column() == Kind ? ReviewWords::of(entry->item.kind)
                         : index.column() == Text
                             ? QString::fromStdString(entry->item.text)
                             : QString::fromStdString(m_session.state().queryOf(entry->item).text);
    return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? theme::toolTipOf(text) : QVariant();
}

bool BulkModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::CheckStateRole) {
        return false;
    }
    if (value.toInt() == Qt::Checked) {
        m_unticked.erase(m_ids[index.row()]);
    } else {
        m_unticked.insert(m_ids[index.row()]);
    }
    Q_EMIT dataChanged(index, index);
    return true;
}

Qt::ItemFlags BulkModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == Text);
}

QVariant BulkModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? QStringList{tr("Text"), tr("Kind"), tr("Original")}.value(section)
               : QVariant();
}

} // namespace paralens
