#include "review/queue.h"

namespace paralens {
namespace {

Station stationAfter(const Decision* decision) {
    return decision == nullptr                    ? Station::Open
           : decision->verdict == Verdict::Accept ? Station::Accepted
           : decision->verdict == Verdict::Reject ? Station::Rejected
                                                  : Station::Skipped;
}

Station stationBy(const Ballot& ballot, const Ledger::Entry& entry, Queue queue, std::string_view reviewer) {
    if (!entry.isLive()) {
        return Station::Absent;
    }
    if (queue == Queue::Disputes) {
        return ballot.isSplit() || ballot.ruling != nullptr ? stationAfter(ballot.ruling) : Station::Absent;
    }
    const Station own = stationAfter(ballot.voteOf(reviewer));
    if (queue == Queue::Skipped) {
        return own == Station::Skipped ? Station::Open : Station::Absent;
    }
    return entry.item.isAudit() == (queue == Queue::Audit) ? own : Station::Absent;
}

} // namespace

Station stationOf(const Ledger::Entry& entry, Queue queue, std::string_view reviewer) {
    return stationBy(entry.ballot(), entry, queue, reviewer);
}

void QueueTally::add(const Ledger::Entry& entry, std::string_view reviewer, int times) {
    const Ballot ballot = entry.ballot();
    for (const Queue queue : kQueues) {
        m_counts[static_cast<std::size_t>(queue)]
                [static_cast<std::size_t>(stationBy(ballot, entry, queue, reviewer))] += times;
    }
}

int QueueTally::count(Queue queue, Station station) const {
    return m_counts[static_cast<std::size_t>(queue)][static_cast<std::size_t>(station)];
}

std::vector<Reason> reasonsFor(ItemKind kind) {
    using enum Reason;
    switch (kind) {
        case ItemKind::Positive:
            return {MeaningChanged, DetailChanged, Ungrammatical, BadOriginal, TooSimilar};
        case ItemKind::Negative:
            return {TrueOfClip, Absurd, Ungrammatical, BadOriginal};
        default:
            return {NotVisible, WrongSense, Ungrammatical, BadOriginal, TooSimilar};
    }
}

} // namespace paralens
