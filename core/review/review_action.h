#pragma once

#include "review/ledger.h"

namespace paralens {

/// The generator of what reviewers edit, relabel or write.
inline constexpr const char* kReviewerGenerator = "reviewer";

/// Gathers the decisions that one undo takes back. The ledger does not change until they are applied to it.
class ReviewAction {
public:
    enum class Role { Vote, Ruling };

    /// The decisions' ids follow from `key`, so the same key on the same item adds nothing a second time.
    ReviewAction(const Ledger& ledger, std::string reviewer, Role role = Role::Vote,
                 std::uint64_t key = randomKey());

    void decide(std::int64_t itemId, Verdict verdict, Reason reason = Reason::None, std::string note = {});
    /// Its author accepts it, and rejects what it replaces. Nobody else's vote carries over.
    void write(ReviewItem item, const std::string& note = {});

    const ReviewChange& change() const { return m_change; }

private:
    static std::uint64_t randomKey();

    const Ledger& m_ledger;
    Decision m_common;
    ReviewChange m_change;
};

/// These are for ReviewAction::write.
ReviewItem editedTo(const ReviewItem& item, std::string text);
/// A positive as a negative, or a negative as a positive.
ReviewItem relabelled(const ReviewItem& item);

/// Takes back the reviewer's latest action that still stands. Empty if there is none.
ReviewChange undoOf(const Ledger& ledger, const std::string& reviewer);

} // namespace paralens
