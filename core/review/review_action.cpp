#include "review/review_action.h"

#include "domain/random.h"

#include <chrono>

namespace paralens {

ReviewAction::ReviewAction(const Ledger& ledger, std::string reviewer, Role role, std::uint64_t key)
    : m_ledger(ledger), m_common{.reviewer = std::move(reviewer), .isRuling = role == Role::Ruling} {
    const std::int64_t now = std::chrono::duration_cast<std::chrono::milliseconds>(
                                 std::chrono::system_clock::now().time_since_epoch())
                                 .count();
    m_common.action = static_cast<std::int64_t>(stableHash(m_common.reviewer, key) >> 1);
    // A later decision must count as later, whatever the clock says.
    m_common.milliseconds = std::max(now, ledger.latestMilliseconds(m_common.reviewer) + 1);
}

std::uint64_t ReviewAction::randomKey() {
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
}

void ReviewAction::decide(std::int64_t itemId, Verdict verdict, Reason reason, std::string note) {
    Decision& decision = m_change.decisions.emplace_back(m_common);
    decision.id = static_cast<std::int64_t>(
        stableHash(std::to_string(itemId), static_cast<std::uint64_t>(m_common.action)) >> 1);
    decision.itemId = itemId;
    decision.verdict = verdict;
    decision.reason = reason;
    decision.note = std::move(note);
    if (const Ledger::Entry* entry = decision.isRuling ? m_ledger.find(itemId) : nullptr) {
        const Decision* earlier = entry->ballot().ruling;
        decision.milliseconds =
            std::max(decision.milliseconds, earlier != nullptr ? earlier->milliseconds + 1 : 0);
    }
}

void ReviewAction::write(ReviewItem item, const std::string& note) {
    if (const Ledger::Entry* replaced = m_ledger.find(item.replaces)) {
        decide(replaced->id, Verdict::Reject,
               replaced->item.kind == item.kind ? Reason::Edited : Reason::Relabelled, note);
    }
    decide(item.id(), Verdict::Accept);
    item.generator = kReviewerGenerator;
    item.origin = Origin::Reviewer;
    item.isJudged = false;
    item.rejection.clear();
    m_change.items.push_back(std::move(item));
}

ReviewItem editedTo(const ReviewItem& item, std::string text) {
    ReviewItem version = item;
    version.text = std::move(text);
    version.replaces = item.id();
    return version;
}

ReviewItem relabelled(const ReviewItem& item) {
    const bool wasPositive = item.kind == ItemKind::Positive;
    return {.queryId = item.queryId,
            .kind = wasPositive ? ItemKind::Negative : ItemKind::Positive,
            .text = item.text,
            .step = wasPositive ? Step::None : Step::Word,
            .component = item.component,
            .replaces = item.id()};
}

ReviewChange undoOf(const Ledger& ledger, const std::string& reviewer) {
    std::vector<const Decision*> own;
    for (const Ledger::Entry& entry : ledger.entries()) {
        for (const Decision& decision : entry.decisions) {
            if (!decision.isUndone && decision.reviewer == reviewer) {
                own.push_back(&decision);
            }
        }
    }
    ReviewChange change;
    const auto latest = std::ranges::max_element(own, {}, &Decision::milliseconds);
    for (const Decision* decision : own) {
        if (decision->action == (*latest)->action) {
            change.decisions.emplace_back(*decision).isUndone = true;
        }
    }
    return change;
}

} // namespace paralens
