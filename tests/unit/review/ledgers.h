#pragma once

#include "domain/text.h"
#include "review/review_action.h"

namespace paralens::test {

inline ReviewItem numberedItem(std::size_t number) {
    return {.queryId = "q", .text = concat("text ", number), .generator = "grammar", .isJudged = true};
}

inline void vote(Ledger& ledger, const std::string& reviewer, const ReviewItem& item, Verdict verdict,
                 Reason reason = Reason::None, ReviewAction::Role role = ReviewAction::Role::Vote) {
    ReviewAction action(ledger, reviewer, role);
    action.decide(item.id(), verdict, reason);
    ledger.apply(action.change());
}

/// A string for each reviewer, and in it a sign for each item: y accepts, n rejects, s skips, and a dot is no
/// vote.
inline Ledger ledgerOf(const std::vector<std::string>& votes) {
    Ledger ledger;
    for (std::size_t reviewer = 0; reviewer < votes.size(); ++reviewer) {
        for (std::size_t number = 0; const char sign : votes[reviewer]) {
            const ReviewItem item = numberedItem(number++);
            ledger.apply({{item}});
            if (sign != '.') {
                vote(ledger, concat("reviewer ", reviewer), item,
                     sign == 'y'   ? Verdict::Accept
                     : sign == 'n' ? Verdict::Reject
                                   : Verdict::Skip);
            }
        }
    }
    return ledger;
}

} // namespace paralens::test
