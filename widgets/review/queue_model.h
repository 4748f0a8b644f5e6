#pragma once

#include "widgets/review/review_session.h"

#include <QAbstractTableModel>

namespace paralens {

/// The items of one queue, and which of them is in front of the reviewer. It shows only that reviewer's own
/// verdicts. A decided item keeps its row, so the list never jumps.
class QueueModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Mark, Kind, Text, ColumnCount };
    struct Filter {
        Queue queue = Queue::Main;
        std::optional<ItemKind> kind;
        std::string text; ///< in the item or its original
        bool operator==(const Filter&) const = default;
    };

    explicit QueueModel(ReviewSession& session, QObject* parent = nullptr);

    const Filter& filter() const { return m_filter; }
    void setFilter(const Filter& filter);

    const Ledger::Entry& entryAt(int row) const { return m_session.ledger().entries()[m_rows[row].position]; }
    Station stationAt(int row) const { return stationOf(entryAt(row), m_filter.queue, m_session.reviewer()); }
    /// Null once none is left to decide.
    const Ledger::Entry* current() const { return m_session.ledger().find(m_currentId); }
    int currentRow() const { return rowOf(current()); }
    /// The next undecided item that has another clip, if one is near.
    const Ledger::Entry* upcoming() const;

    void select(int row);
    /// To the first undecided item after that one, going round.
    void advanceFrom(std::int64_t itemId);
    /// Leaves the filter and the queue if they hide it.
    void reveal(std::int64_t itemId, bool asDispute);
    void resume(const ReviewSession::Place& place);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void currentChanged();
    void filterChanged();

private:
    /// -1 if it has none.
    int rowOf(const Ledger::Entry* entry) const;
    bool belongs(const Ledger::Entry& entry) const;
    int firstOpenFrom(int start) const;
    void rebuild();
    void follow(const std::vector<std::int64_t>& itemIds);

    ReviewSession& m_session;
    Filter m_filter;
    std::string m_sought;
    std::vector<bool> m_originalMatches; ///< by the rank of the query
    std::vector<Ledger::Rank> m_rows;    ///< sorted
    std::int64_t m_currentId = 0;
};

} // namespace paralens
