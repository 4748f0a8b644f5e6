#pragma once

#include "review/item.h"

#include <span>

namespace paralens {

/// Up to `count` of the critics' rejections, from each critic in turn, in the order in which they came.
std::vector<ReviewItem> auditSample(std::span<const ReviewItem> rejected, std::size_t count,
                                    std::uint64_t seed);

/// The ids in a random order. That of two ids does not depend on which others there are.
std::vector<std::string> inSampleOrder(std::vector<std::string> ids, std::uint64_t seed);

/// Each reviewer's queries: the first `overlap` of them, a fraction, go to all, and the rest are dealt out.
std::vector<std::vector<std::string>> shareOut(std::span<const std::string> ids, std::size_t reviewers,
                                               double overlap);

} // namespace paralens
