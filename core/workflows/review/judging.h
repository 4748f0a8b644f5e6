#pragma once

#include "workflows/review/review_state.h"
#include "workflows/workspace.h"

namespace paralens {

/// What a reviewer wrote, and the critics have not seen.
struct WaitingItem {
    ReviewItem item;
    Anchor anchor;
};
std::vector<WaitingItem> waitingItems(const ReviewState& state);

/// Runs the critics by the project's thresholds, and stores and returns their verdicts. These only inform:
/// what people approve is approved.
std::vector<ReviewItem> judgeItems(Workspace& workspace, std::span<const WaitingItem> waiting,
                                   Progress& progress);

} // namespace paralens
