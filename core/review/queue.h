#pragma once

#include "review/ledger.h"

namespace paralens {

enum class Queue {
    Main,    ///< what the critics kept, and what people wrote
    Skipped, ///< by this reviewer
    Audit,   ///< a sample of what the critics rejected
    Disputes
};
inline constexpr std::array kQueues{Queue::Main, Queue::Skipped, Queue::Audit, Queue::Disputes};

/// Where an item stands in one reviewer's queue.
enum class Station { Absent, Open, Skipped, Accepted, Rejected };

/// An item leaves Skipped once it is decided. The other queues keep theirs.
Station stationOf(const Ledger::Entry& entry, Queue queue, std::string_view reviewer);

/// How many items stand where, in each queue.
class QueueTally {
public:
    /// -1 takes the item out again, before it changes.
    void add(const Ledger::Entry& entry, std::string_view reviewer, int times = 1);

    int count(Queue queue, Station station) const;
    int decided(Queue queue) const {
        return count(queue, Station::Accepted) + count(queue, Station::Rejected);
    }
    int total(Queue queue) const {
        return decided(queue) + count(queue, Station::Open) + count(queue, Station::Skipped);
    }

private:
    std::array<std::array<int, 5>, kQueues.size()> m_counts{};
};

/// Those that a reviewer picks from, besides Other.
std::vector<Reason> reasonsFor(ItemKind kind);

} // namespace paralens
