#include "workflows/rewrite.h"

#include "domain/text.h"
#include "language/rewriter.h"
#include "workflows/engine/language_engine.h"

namespace paralens {
namespace {

std::string madeBy(const Engine& engine, const RewriteSettings& settings) {
    return joined({settings.signature(), engine.identityOf("rewriter"), engine.identityOf("critic"),
                   engine.identityOf("sentences")},
                  "; ");
}

} // namespace

std::optional<VariantSet> storedVariants(Workspace& workspace, const Anchor& anchor, std::uint64_t seed) {
    return workspace.project().variantSet(anchor, madeBy(workspace.engine(), {.seed = seed}));
}

VariantSet variantsOf(Workspace& workspace, const Anchor& anchor, std::uint64_t seed, Progress& progress) {
    if (auto stored = storedVariants(workspace, anchor, seed)) {
        return std::move(*stored);
    }
    const RewriteSettings settings{.seed = seed};
    LanguageEngine language(workspace.engine(), progress);
    VariantSet set = rewrite(anchor, language.networks(), settings);
    workspace.project().addVariantSet(anchor, madeBy(workspace.engine(), settings), set);
    return set;
}

std::vector<VariantSet> rewriteQueries(Workspace& workspace, std::span<const Query> queries,
                                       std::uint64_t seed, Progress& progress) {
    std::vector<VariantSet> sets(queries.size());
    std::vector<std::size_t> unwritten;
    for (std::size_t index = 0; index < queries.size(); ++index) {
        if (auto stored = storedVariants(workspace, anchorOf(queries[index]), seed)) {
            sets[index] = std::move(*stored);
        } else {
            unwritten.push_back(index);
        }
    }
    for (double done = 0; const std::size_t index : unwritten) {
        progress.report("Making variants", done++, static_cast<double>(unwritten.size()));
        sets[index] = variantsOf(workspace, anchorOf(queries[index]), seed, progress);
    }
    return sets;
}

} // namespace paralens
