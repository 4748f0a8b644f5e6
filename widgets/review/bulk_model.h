#pragma once

#include "widgets/review/review_session.h"

#include <QAbstractTableModel>

namespace paralens {

/// The items that a bulk action is about to decide, each with a tick that can be taken off.
class BulkModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Text, Kind, Original, ColumnCount };

    explicit BulkModel(const ReviewSession& session, QObject* parent = nullptr)
        : QAbstractTableModel(parent), m_session(session) {}

    void setItems(std::vector<std::int64_t> ids);
    std::vector<std::int64_t> ticked() const;
    std::size_t tickedCount() const { return m_ids.size() - m_unticked.size(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const ReviewSession& m_session;
    std::vector<std::int64_t> m_ids;
    std::set<std::int64_t> m_unticked;
};

} // namespace paralens
