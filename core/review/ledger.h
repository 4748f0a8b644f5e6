#pragma once

#include "review/decision.h"
#include "review/item.h"

#include <map>
#include <set>
#include <unordered_map>

namespace paralens {

/// What is stored, applied or merged as one.
struct ReviewChange {
    std::vector<ReviewItem> items;
    std::vector<Decision> decisions;
};

/// Every item under review, with the decisions on it.
class Ledger {
public:
    /// Sorts a query's items together, and an edit just after what it replaces.
    struct Rank {
        std::size_t query = 0;
        std::size_t firstVersion = 0;
        std::size_t position = 0; ///< among `entries`
        auto operator<=>(const Rank&) const = default;
    };
    struct Entry {
        std::int64_t id = 0;
        ReviewItem item;
        Rank rank;
        std::vector<Decision> decisions;

        Ballot ballot() const { return Ballot(decisions); }
        /// False once the writing of it is undone, unless somebody else has voted on it.
        bool isLive() const;
        bool awaitsCritics() const { return item.origin == Origin::Reviewer && !item.isJudged && isLive(); }
    };

    /// By the rules of ProjectReview::save. A decision on an unknown item is dropped.
    void apply(ReviewChange change);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// Null if there is none.
    const Entry* find(std::int64_t id) const;

    /// The name as it is already spelled here, if it differs only in case or spacing.
    std::string spellingOf(std::string_view reviewer) const;
    /// Of the reviewer's last decision; 0 if there is none.
    std::int64_t latestMilliseconds(const std::string& reviewer) const;
    /// Over the reviewer's last few actions, without the breaks. None until there are enough.
    std::optional<double> secondsPerAction(const std::string& reviewer) const;

private:
    std::vector<Entry> m_entries;
    std::unordered_map<std::int64_t, std::size_t> m_positions;
    std::unordered_map<std::string, std::size_t> m_queries;
    std::map<std::string, std::set<std::int64_t>> m_times;
};

} // namespace paralens
