#pragma once

#include "workflows/workspace.h"

#include <optional>

namespace paralens {

inline Anchor anchorOf(const Query& query) {
    return {query.text, query.rightAnswer()};
}

/// The stored variants of an anchor, if it has been rewritten with these networks and this seed.
std::optional<VariantSet> storedVariants(Workspace& workspace, const Anchor& anchor, std::uint64_t seed);
/// The stored variants, or new ones, which are then stored.
VariantSet variantsOf(Workspace& workspace, const Anchor& anchor, std::uint64_t seed, Progress& progress);

/// One set for each query. What is done when it is cancelled is kept.
std::vector<VariantSet> rewriteQueries(Workspace& workspace, std::span<const Query> queries,
                                       std::uint64_t seed, Progress& progress);

} // namespace paralens
