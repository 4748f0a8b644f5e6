#include "widgets/review/queue_model.h"

#include "domain/text.h"
#include "widgets/review/review_words.h"
#include "widgets/style/theme.h"

namespace paralens {
namespace {

bool holdsSought(std::string_view text, std::string_view lowerSought) {
    const auto lower = [](char sign) {
        return sign >= 'A' && sign <= 'Z' ? static_cast<char>(sign - 'A' + 'a') : sign;
    };
    return !std::ranges::search(text, lowerSought, {}, lower).empty();
}

} // namespace

QueueModel::QueueModel(ReviewSession& session, QObject* parent)
    : QAbstractTableModel(parent), m_session(session) {
    connect(&session, &ReviewSession::reset, this, &QueueModel::rebuild);
    connect(&session, &ReviewSession::changed, this, &QueueModel::follow);
}

void QueueModel::setFilter(const Filter& filter) {
    if (filter != m_filter) {
        m_currentId = filter.queue == m_filter.queue ? m_currentId : 0;
        m_filter = filter;
        m_sought = asciiLower(simplified(filter.text));
        rebuild();
        Q_EMIT filterChanged();
    }
}

bool QueueModel::belongs(const Ledger::Entry& entry) const {
    return m_filter.kind.value_or(entry.item.kind) == entry.item.kind &&
           (m_sought.empty() || m_originalMatches[entry.rank.query] ||
            holdsSought(entry.item.text, m_sought)) &&
           stationOf(entry, m_filter.queue, m_session.reviewer()) != Station::Absent;
}

void QueueModel::rebuild() {
    beginResetModel();
    m_rows.clear();
    m_originalMatches.clear();
    for (const Ledger::Entry& entry : m_session.ledger().entries()) {
        if (!m_sought.empty() && entry.rank.query == m_originalMatches.size()) {
            m_originalMatches.push_back(holdsSought(m_session.state().queryOf(entry.item).text, m_sought));
        }
        if (belongs(entry)) {
            m_rows.push_back(entry.rank);
        }
    }
    // All but reviewers' own texts and later additions are in order already.
    const auto late = std::ranges::is_sorted_until(m_rows);
    std::sort(late, m_rows.end());
    std::ranges::inplace_merge(m_rows, late);
    endResetModel();
    select(currentRow() >= 0 ? currentRow() : firstOpenFrom(0));
}

void QueueModel::follow(const std::vector<std::int64_t>& itemIds) {
    constexpr std::size_t kMostMovedSingly = 100;
    if (itemIds.size() > kMostMovedSingly) {
        rebuild();
        return;
    }
    for (const std::int64_t id : itemIds) {
        const Ledger::Entry* entry = m_session.ledger().find(id);
        if (const int row = rowOf(entry); row >= 0 && !entry->isLive()) {
            beginRemoveRows({}, row, row);
            m_rows.erase(m_rows.begin() + row);
            endRemoveRows();
        } else if (row >= 0) {
            Q_EMIT dataChanged(index(row, 0), index(row, ColumnCount - 1));
        } else if (entry != nullptr && belongs(*entry)) {
            const auto place = std::ranges::lower_bound(m_rows, entry->rank);
            beginInsertRows({}, static_cast<int>(place - m_rows.begin()),
                            static_cast<int>(place - m_rows.begin()));
            m_rows.insert(place, entry->rank);
            endInsertRows();
        }
    }
    if (current() != nullptr && currentRow() < 0) {
        advanceFrom(m_currentId);
    }
}

int QueueModel::rowOf(const Ledger::Entry* entry) const {
    const auto place = entry != nullptr ? std::ranges::lower_bound(m_rows, entry->rank) : m_rows.end();
    return place != m_rows.end() && *place == entry->rank ? static_cast<int>(place - m_rows.begin()) : -1;
}

int QueueModel::firstOpenFrom(int start) const {
    for (int step = 0; step < rowCount(); ++step) {
        if (const int row = (start + step) % rowCount(); stationAt(row) == Station::Open) {
            return row;
        }
    }
    return -1;
}

const Ledger::Entry* QueueModel::upcoming() const {
    constexpr int kNear = 500;
    const int from = currentRow();
    for (int row = from + 1; from >= 0 && row < std::min(rowCount(), from + kNear); ++row) {
        if (m_rows[row].query != m_rows[from].query && stationAt(row) == Station::Open) {
            return &entryAt(row);
        }
    }
    return nullptr;
}

void QueueModel::select(int row) {
    m_currentId = row >= 0 && row < rowCount() ? entryAt(row).id : 0;
    Q_EMIT currentChanged();
}

void QueueModel::advanceFrom(std::int64_t itemId) {
    const Ledger::Entry* entry = m_session.ledger().find(itemId);
    select(firstOpenFrom(
        entry != nullptr ? static_cast<int>(std::ranges::upper_bound(m_rows, entry->rank) - m_rows.begin())
                         : 0));
}

void QueueModel::reveal(std::int64_t itemId, bool asDispute) {
    const Ledger::Entry* entry = m_session.ledger().find(itemId);
    if (rowOf(entry) < 0 || asDispute != (m_filter.queue == Queue::Disputes)) {
        setFilter({asDispute ? Queue::Disputes : entry->item.isAudit() ? Queue::Audit : Queue::Main});
    }
    select(rowOf(entry));
}

void QueueModel::resume(const ReviewSession::Place& place) {
    setFilter({place.queue});
    const int row = rowOf(m_session.ledger().find(place.itemId));
    select(row >= 0 ? row : firstOpenFrom(0));
}

int QueueModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int QueueModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant QueueModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const ReviewItem& item = entryAt(index.row()).item;
    const QString text = QString::fromStdString(item.text);
    // In its own queue a skipped item is open, and then it leaves: the mark is what became of it.
    const Station station = m_filter.queue != Queue::Skipped
                                ? stationAt(index.row())
                                : stationOf(entryAt(index.row()), item.isAudit() ? Queue::Audit : Queue::Main,
                                            m_session.reviewer());
    const int column = index.column();
    switch (role) {
        case Qt::DisplayRole:
            return column == Mark   ? ReviewWords::markOf(station)
                   : column == Kind ? ReviewWords::of(item.kind).left(1)
                                    : text;
        case Qt::ForegroundRole:
            return column == Mark             ? ReviewWords::colourOf(station)
                   : column == Kind           ? ReviewWords::colourOf(item.kind)
                   : station == Station::Open ? theme::colours().text
                                              : theme::colours().muted;
        case Qt::FontRole:
            return column == Kind ? theme::smallFont(QFont::Bold) : QVariant();
        case Qt::ToolTipRole:
        case Qt::AccessibleTextRole: {
            const QString words = column == Mark   ? ReviewWords::of(station)
                                  : column == Kind ? ReviewWords::of(item.kind)
                                                   : text;
            return role == Qt::ToolTipRole ? theme::toolTipOf(words) : words;
        }
        default:
            return {};
    }
}

} // namespace paralens
