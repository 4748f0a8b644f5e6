#include "review/ledger.h"

#include "domain/text.h"

#include <algorithm>
#include <ranges>

namespace paralens {

bool Ledger::Entry::isLive() const {
    return item.origin != Origin::Reviewer || !std::ranges::all_of(decisions, &Decision::isUndone);
}

void Ledger::apply(ReviewChange change) {
    if (m_entries.empty()) {
        // With room to spare, so that a reviewer's first edit does not move them all.
        m_entries.reserve(change.items.size() + change.items.size() / 4);
        m_positions.reserve(m_entries.capacity());
    }
    for (ReviewItem& item : change.items) {
        const std::int64_t id = item.id();
        const Entry* replaced = find(item.replaces);
        const auto [place, isNew] = m_positions.try_emplace(id, m_entries.size());
        if (isNew) {
            const Rank rank{m_queries.try_emplace(item.queryId, m_queries.size()).first->second,
                            replaced != nullptr ? replaced->rank.firstVersion : place->second, place->second};
            m_entries.push_back({id, std::move(item), rank});
        } else if (ReviewItem& known = m_entries[place->second].item; item.isJudged && !known.isJudged) {
            known.isJudged = true;
            known.rejection = std::move(item.rejection);
        }
    }
    for (Decision& decision : change.decisions) {
        const auto place = m_positions.find(decision.itemId);
        if (place == m_positions.end()) {
            continue;
        }
        std::vector<Decision>& own = m_entries[place->second].decisions;
        if (const auto known = std::ranges::find(own, decision.id, &Decision::id); known != own.end()) {
            known->isUndone = known->isUndone || decision.isUndone;
        } else {
            m_times[decision.reviewer].insert(decision.milliseconds);
            own.push_back(std::move(decision));
        }
    }
}

const Ledger::Entry* Ledger::find(std::int64_t id) const {
    const auto found = m_positions.find(id);
    return found != m_positions.end() ? &m_entries[found->second] : nullptr;
}

std::string Ledger::spellingOf(std::string_view reviewer) const {
    std::string name = simplified(reviewer);
    for (const auto& entry : m_times) {
        if (asciiLower(entry.first) == asciiLower(name)) {
            return entry.first;
        }
    }
    return name;
}

std::int64_t Ledger::latestMilliseconds(const std::string& reviewer) const {
    const auto found = m_times.find(reviewer);
    return found != m_times.end() ? *found->second.rbegin() : 0;
}

std::optional<double> Ledger::secondsPerAction(const std::string& reviewer) const {
    constexpr std::int64_t kBreakMilliseconds = 120'000;
    constexpr int kFewestGaps = 4;
    constexpr int kMostGaps = 40;
    const auto found = m_times.find(reviewer);
    if (found == m_times.end()) {
        return std::nullopt;
    }
    double seconds = 0;
    int gaps = 0;
    std::int64_t later = *found->second.rbegin();
    for (const std::int64_t time : std::views::reverse(found->second)) {
        if (time < later && later - time < kBreakMilliseconds) {
            seconds += static_cast<double>(later - time) / 1000;
            ++gaps;
        }
        later = time;
        if (gaps == kMostGaps) {
            break;
        }
    }
    return gaps >= kFewestGaps ? std::optional(seconds / gaps) : std::nullopt;
}

} // namespace paralens
