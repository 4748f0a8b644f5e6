#pragma once

#include "review/item.h"
#include "store/project.h"

namespace paralens {

/// The query's items whose standing verdict approves them, whatever the critics said.
std::vector<ReviewItem> approvedItems(const Project& project, const Query& query);

/// Afterwards the set keeps its anchor and what is approved, reviewers' own texts included, with new weights
/// and clusters. The rest carries a rejection. Where a positive has no approved negative of a component in
/// its own form, the anchor's approved one is repeated under it.
void keepOnlyApproved(const Project& project, const Query& query, VariantSet& set);

} // namespace paralens
