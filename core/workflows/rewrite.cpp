#include "workflows/rewrite.h"

#include "domain/error.h"
#include "domain/text.h"
#include "language/critics/sifting.h"
#include "language/rewriter.h"
#include "store/project_jobs.h"
#include "workflows/engine/chat_model.h"
#include "workflows/engine/language_engine.h"
#include "workflows/engine/local_model.h"

namespace paralens {
namespace {

/// Finds or makes variants by one setup.
class VariantSupplier {
public:
    VariantSupplier(Workspace& workspace, RewriteSetup setup, IfOutdated ifOutdated)
        : m_workspace(workspace), m_setup(checked(std::move(setup))), m_ifOutdated(ifOutdated) {
        m_makers.push_back(variantMaker(m_setup, workspace.engine().compute().precision));
        for (const std::string& merged : ProjectJobs::mergedPrecisions(workspace.project())) {
            m_makers.push_back(variantMaker(m_setup, precisionNamed(merged).value_or(Precision::Fp32)));
        }
    }

    /// Empty if none serves.
    std::string servingMaker(const Anchor& anchor) const {
        const std::vector<std::string> known = m_workspace.project().variantSetMakers(anchor);
        if (const auto current = std::ranges::find_first_of(m_makers, known); current != m_makers.end()) {
            return *current;
        }
        const RewriteSettings& settings = m_setup.settings;
        const auto outdated = std::ranges::find_if(known, [&](const std::string& maker) {
            return maker.starts_with(concat("v1 seed=", settings.seed, ' '));
        });
        return outdated != known.end() && m_ifOutdated == IfOutdated::Keep &&
                       settings == RewriteSettings{.seed = settings.seed}
                   ? *outdated
                   : std::string();
    }

    std::optional<VariantSet> stored(const Anchor& anchor) const {
        const std::string maker = servingMaker(anchor);
        if (maker.empty()) {
            return std::nullopt;
        }
        VariantSet set = m_workspace.project().variantSet(anchor, maker).value();
        set.isOutdated = std::ranges::count(m_makers, maker) == 0;
        if (set.isOutdated) {
            return set;
        }
        sift(set, m_setup.settings);
        return withoutSpareNegatives(std::move(set));
    }

    VariantSet storedOrNew(const Anchor& anchor, Progress& progress,
                           const PartialVariants& onPartial = {}) const {
        if (std::optional<VariantSet> set = stored(anchor)) {
            return std::move(*set);
        }
        LanguageEngine networks(m_workspace.engine(), progress);
        VariantSet set =
            rewrite(anchor, {networks, networks, languageModel(progress).get()}, m_setup.settings, onPartial);
        m_workspace.project().addVariantSet(anchor, m_makers.front(), set);
        return withoutSpareNegatives(std::move(set));
    }

private:
    std::unique_ptr<TextGenerator> languageModel(Progress& progress) const {
        const RewriteSettings& settings = m_setup.settings;
        if (settings.chatModel.empty()) {
            return std::make_unique<LocalModel>(m_workspace.engine(), settings.languageModel, progress);
        }
        if (m_setup.endpointUrl.empty()) {
            throw Error("The chat model " + inQuotes(settings.chatModel),
                        "you have not set an endpoint for it in this project",
                        "Set one in the settings for rewriting, or choose a local model");
        }
        return std::make_unique<ChatModel>(Endpoint{m_setup.endpointUrl, settings.chatModel,
                                                    m_workspace.engine().endpointKey(m_setup.endpointUrl),
                                                    m_setup.parallelRequests, m_setup.timeoutSeconds},
                                           progress);
    }

    Workspace& m_workspace;
    RewriteSetup m_setup;
    IfOutdated m_ifOutdated;
    std::vector<std::string> m_makers; ///< in this precision, then in those of merged results
};

RewriteSetup setupWithSeed(Workspace& workspace, std::uint64_t seed) {
    RewriteSetup setup = rewriteSetupOf(workspace);
    setup.settings.seed = seed;
    return setup;
}

} // namespace

std::optional<VariantSet> storedVariants(Workspace& workspace, const Anchor& anchor, std::uint64_t seed) {
    return VariantSupplier(workspace, setupWithSeed(workspace, seed), IfOutdated::Keep).stored(anchor);
}

std::vector<std::optional<VariantSet>> storedVariants(Workspace& workspace, std::span<const Query> queries,
                                                      std::uint64_t seed) {
    const VariantSupplier source(workspace, setupWithSeed(workspace, seed), IfOutdated::Keep);
    std::vector<std::optional<VariantSet>> sets(queries.size());
    std::ranges::transform(queries, sets.begin(),
                           [&](const Query& query) { return source.stored(anchorOf(query)); });
    return sets;
}

VariantSet variantsOf(Workspace& workspace, const Anchor& anchor, std::uint64_t seed, Progress& progress,
                      const PartialVariants& onPartial) {
    return VariantSupplier(workspace, setupWithSeed(workspace, seed), IfOutdated::Keep)
        .storedOrNew(anchor, progress, onPartial);
}

std::vector<VariantSet> rewriteQueries(Workspace& workspace, std::span<const Query> queries,
                                       std::uint64_t seed, Progress& progress) {
    return rewriteQueries(workspace, queries, setupWithSeed(workspace, seed), IfOutdated::Keep, progress);
}

std::vector<VariantSet> rewriteQueries(Workspace& workspace, std::span<const Query> queries,
                                       const RewriteSetup& setup, IfOutdated ifOutdated, Progress& progress) {
    const VariantSupplier source(workspace, setup, ifOutdated);
    std::vector<VariantSet> sets(queries.size());
    std::vector<std::size_t> unwritten;
    for (std::size_t index = 0; index < queries.size(); ++index) {
        progress.throwIfCancelled();
        if (auto stored = source.stored(anchorOf(queries[index]))) {
            sets[index] = std::move(*stored);
        } else {
            unwritten.push_back(index);
        }
    }
    for (double done = 0; const std::size_t index : unwritten) {
        progress.report("Making variants", done++, static_cast<double>(unwritten.size()));
        sets[index] = source.storedOrNew(anchorOf(queries[index]), progress);
    }
    return sets;
}

std::string variantMaker(const RewriteSetup& setup, Precision precision) {
    const RewriteSettings& settings = setup.settings;
    const std::string model = !settings.chatModel.empty() ? "chat:" + settings.chatModel
                              : settings.languageModelIdentity.empty()
                                  ? weightsIdentity(settings.languageModel)
                                  : settings.languageModelIdentity;
    const auto identity = [&](const char* name) { return weightsIdentity(name) + ' ' + nameOf(precision); };
    return joined({settings.signature(), model, identity("critic"), identity("sentences")}, "; ");
}

std::vector<std::string> servingMakers(Workspace& workspace, std::span<const Anchor> anchors,
                                       const RewriteSetup& setup) {
    const VariantSupplier source(workspace, setup, IfOutdated::Keep);
    std::vector<std::string> makers(anchors.size());
    std::ranges::transform(anchors, makers.begin(),
                           [&](const Anchor& anchor) { return source.servingMaker(anchor); });
    return makers;
}

void scoreOutsideVariants(Workspace& workspace, const Anchor& anchor, std::span<Variant> variants,
                          Progress& progress) {
    LanguageEngine networks(workspace.engine(), progress);
    scoreOutside(anchor, variants, {networks, networks});
}

} // namespace paralens
