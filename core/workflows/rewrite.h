#pragma once

#include "language/rewriter.h"
#include "workflows/rewrite_setup.h"

#include <optional>

namespace paralens {

inline Anchor anchorOf(const Query& query) {
    return {query.text, query.rightAnswer()};
}

/// The stored variants of an anchor, if it has been rewritten with the project's settings and this seed,
/// sifted by the project's thresholds. Under the default settings, those of an earlier version of the program
/// serve too.
std::optional<VariantSet> storedVariants(Workspace& workspace, const Anchor& anchor, std::uint64_t seed);
/// The same for each of many queries, with the settings read once.
std::vector<std::optional<VariantSet>> storedVariants(Workspace& workspace, std::span<const Query> queries,
                                                      std::uint64_t seed);
/// The stored variants, or new ones, which are then stored.
VariantSet variantsOf(Workspace& workspace, const Anchor& anchor, std::uint64_t seed, Progress& progress,
                      const PartialVariants& onPartial = {});

/// One set for each query. What is done when it is cancelled is kept.
std::vector<VariantSet> rewriteQueries(Workspace& workspace, std::span<const Query> queries,
                                       std::uint64_t seed, Progress& progress);

enum class IfOutdated { Keep, Remake };
/// The same by a setup other than the project's, whose settings hold the seed.
std::vector<VariantSet> rewriteQueries(Workspace& workspace, std::span<const Query> queries,
                                       const RewriteSetup& setup, IfOutdated ifOutdated, Progress& progress);

/// What the variants of a checked setup are filed under, if they are made in that precision.
std::string variantMaker(const RewriteSetup& setup, Precision precision);
/// For each anchor, what the stored variants that serve for it are filed under. Empty if it has none.
std::vector<std::string> servingMakers(Workspace& workspace, std::span<const Anchor> anchors,
                                       const RewriteSetup& setup);

/// Gives positives and negatives from people or files the critics' scores, and rejects none of them.
void scoreOutsideVariants(Workspace& workspace, const Anchor& anchor, std::span<Variant> variants,
                          Progress& progress);

} // namespace paralens
