#include "workflows/probe.h"

#include "domain/error.h"
#include "domain/text.h"
#include "language/rewriter.h"
#include "neural/one_thread.h"
#include "workflows/probe/reports.h"
#include "workflows/rewrite.h"

#include <algorithm>

namespace paralens {
namespace {

/// Among more videos than this, ranks take long enough that the rest is shown first.
constexpr std::size_t kMostVideosRankedAtOnce = 200;

/// One of the two models, with whatever its report is filled from.
struct Side {
    ModelReport report;
    std::unique_ptr<LiveModel> live;
    std::vector<Video> gallery;
    std::optional<FrozenQuery> frozen;
};

class Prober {
public:
    Prober(Workspace& workspace, const Corpus& corpus, const ProbeRequest& request, Progress& progress)
        : m_workspace(workspace),
          m_project(workspace.project()),
          m_corpus(corpus),
          m_request(request),
          m_progress(progress),
          m_loader(workspace, progress, &m_memory.models),
          m_result{refreshed(m_project, request.video), request.query} {}

    ProbeResult run() {
        const Query& query = m_request.query;
        loadSides();
        if (m_result.video.isTruncated()) {
            m_result.caveats.push_back(concat("The file is cut short: nothing after ",
                                              fixed(m_result.video.decodableSeconds, 1),
                                              " s could be read."));
        }
        if (isTooLongToRewrite(anchorOf(query))) {
            m_result.caveats.push_back(
                concat("A text of more than ", kMaxRewrittenWords,
                       " words gets no variants, and the model reads only its beginning."));
        }
        const VariantSet bare{.variants = {{.text = query.text}}, .negativesAreAnswers = query.isQuestion()};
        std::optional<VariantSet> stored = storedVariants(m_workspace, anchorOf(query), m_request.seed);
        if (std::ranges::any_of(m_sides, [](const Side& side) { return side.frozen.has_value(); })) {
            return finished(frozenVariants(bare, stored.value_or(bare)));
        }
        PartialVariants onPartial;
        if (m_request.onPartial && !stored) {
            onPartial = [this](VariantSet soFar) {
                ProbeResult partial = completed(std::move(soFar));
                partial.variantsPending = true;
                if (m_corpus.videos.size() <= kMostVideosRankedAtOnce) {
                    addRanks(partial);
                }
                m_request.onPartial(std::move(partial));
            };
            onPartial(bare);
        }
        m_progress.report("Making variants");
        VariantSet set =
            stored ? std::move(*stored)
                   : variantsOf(m_workspace, anchorOf(query), m_request.seed, m_progress, onPartial);
        if (query.hasTruth()) {
            std::vector<Query> onVideo;
            std::ranges::copy_if(m_corpus.queries, std::back_inserter(onVideo),
                                 [&](const Query& other) { return other.videoId == query.videoId; });
            set.rejectNegativesAmong(Moments(onVideo).textsOf(query));
        }
        for (const Variant& variant : m_project.outsideVariants(query.id)) {
            m_result.outside.insert(static_cast<int>(set.variants.size()));
            // Imported ones may be many, and must show with no network at hand.
            set.variants.push_back(variant.generator == kTypedGenerator ? scored(variant) : variant);
        }
        m_progress.report("Scoring");
        return finished(std::move(set));
    }

private:
    ProbeResult finished(VariantSet set) {
        if (const std::optional<Wording>& focus = m_request.focus;
            focus && focus->kind != VariantKind::Original) {
            const auto found = std::ranges::find_if(set.variants, [&](const Variant& each) {
                return each.kept() && each.kind == focus->kind && each.text == focus->text;
            });
            m_result.focus = static_cast<int>(found - set.variants.begin());
            if (found == set.variants.end()) {
                set.variants.push_back(
                    {focus->text, focus->kind, focus->step, focus->component, focus->generator, 0});
            }
        }
        ProbeResult result = completed(std::move(set));
        for (const Side& side : m_sides) {
            if (side.live && result.query.isTyped()) {
                markWeakEvidence(reportIn(result, side), *side.live, result.video);
            }
        }
        if (m_request.onPartial && result.ranksPending && m_corpus.videos.size() > kMostVideosRankedAtOnce) {
            m_request.onPartial(result);
        }
        addRanks(result);
        return result;
    }

    ModelReport& reportIn(ProbeResult& result, const Side& side) const {
        return &side == &m_sides.front() ? result.base : *result.enhanced;
    }

    static bool ranksLive(const Side& side) { return side.live && side.live->does(Task::Retrieval); }

    void addRanks(ProbeResult& result) {
        // Beside imported ranks, a live model ranks the same videos.
        const auto ranked = std::ranges::find_if(
            m_sides, [](const Side& side) { return side.frozen && !side.frozen->gallery.empty(); });
        for (Side& side : m_sides) {
            m_progress.throwIfCancelled();
            if (ranksLive(side) && side.gallery.empty()) {
                side.gallery = side.live->galleryAround(
                    m_result.video, ranked != m_sides.end() ? ranked->frozen->gallery : m_corpus.videos);
            }
            if (ranksLive(side)) {
                rankAmong(side.gallery, reportIn(result, side), *side.live, result.query, result.set);
            }
        }
        result.ranksPending = false;
    }

    Variant scored(Variant variant) const {
        const Anchor anchor = anchorOf(m_request.query);
        const ScoredVariants::key_type key{anchor.text, anchor.answer, variant.kind, variant.text};
        ScoredVariants& known = m_memory.scoredVariants;
        const auto found = known.find(key);
        if (found != known.end() && found->second.step == variant.step &&
            found->second.component == variant.component) {
            return found->second;
        }
        scoreOutsideVariants(m_workspace, anchor, {&variant, 1}, m_progress);
        return known[key] = std::move(variant);
    }

    void loadSides() {
        const ModelRoster roster(m_project);
        const ModelPair pair = m_request.models.value_or(roster.pairFor({}));
        const ResolvedModel last = roster.resolve(pair.enhanced.value_or(pair.base));
        try {
            if (pair.enhanced) {
                addSide(roster.resolveBeside(pair.base, last));
            }
            addSide(last);
        } catch (const Error& error) {
            if (m_request.models || last.runs.empty()) {
                throw;
            }
            // Nobody asked for these models, and the project has moved on from them.
            m_sides.clear();
            m_result.caveats = {error.what()};
            addSide(roster.featuresOf(last));
        }
        for (const Side& side : m_sides) {
            const Run* run = side.report.run();
            m_result.videoSeen =
                m_result.videoSeen || (run != nullptr && m_project.runSawVideo(run->id, m_result.video));
        }
    }

    void addSide(const ResolvedModel& model) {
        Side& side = m_sides.emplace_back(Side{{model}});
        std::string& gap = side.report.gap;
        if (model.kind == ModelKind::Files) {
            side.frozen = frozenQueryOf(m_project, m_corpus, model, m_request.query);
            gap = side.frozen ? "" : concat(model.label(), " has no imported prediction for this query.");
        } else if (model.startsWorker && !m_request.models) {
            gap = concat(model.name.model,
                         " needs one of your workers, which starts only when you pick the model.");
        } else if (side.live = m_loader.load(model); !side.live) {
            gap = concat("There is nothing to run yet: ", whyUntrainedIsUseless(model), '.');
        } else if (!side.live->canSee(m_result.video)) {
            gap = concat(model.label(), " cannot see this video: ",
                         model.kind == ModelKind::Features ? "its features are" : "its file is",
                         " not imported.");
            side.live.reset();
        } else {
            std::ranges::for_each(side.live->caveats(m_result.video),
                                  [this](const std::string& each) { addCaveat(each); });
        }
        addCaveat(gap);
        const auto seeds =
            side.frozen ? std::ranges::count(model.files, side.frozen->run.setId, &PredictionRun::setId)
                        : std::ssize(model.runs);
        m_result.hasOtherSeeds = m_result.hasOtherSeeds || seeds > 1;
    }

    void addCaveat(const std::string& caveat) {
        if (!caveat.empty() && std::ranges::count(m_result.caveats, caveat) == 0) {
            m_result.caveats.push_back(caveat);
        }
    }

    /// The wordings that imported predictions were made for, with what `generated` knows of them.
    VariantSet frozenVariants(VariantSet set, const VariantSet& generated) {
        set.variants.front() = generated.variants.front();
        set.words = generated.words;
        set.attributes = generated.attributes;
        for (const Side& side : m_sides) {
            for (const auto& entry : side.frozen ? side.frozen->wordings : std::map<std::size_t, Wording>()) {
                const Wording& wording = entry.second;
                const auto isSame = [&](const Variant& each) {
                    return each.kind == wording.kind && each.text == wording.text;
                };
                m_result.frozenIn = side.frozen->setName;
                if (std::ranges::none_of(set.variants, isSame)) {
                    const auto known = std::ranges::find_if(generated.variants, isSame);
                    Variant& variant =
                        set.variants.emplace_back(known != generated.variants.end() && known->kept()
                                                      ? *known
                                                      : Variant{wording.text, wording.kind, wording.step,
                                                                wording.component, wording.generator});
                    variant.parent = 0;
                }
            }
        }
        return set;
    }

    ModelReport reportOf(const Side& side, const VariantSet& set) const {
        ModelReport report = side.report;
        clearReport(report, set);
        if (side.live) {
            fillFromLiveModel(report, *side.live, m_request.query, set, m_result.video);
        } else if (side.frozen) {
            fillFromPredictions(report, m_project, *side.frozen, m_request.query, set);
        }
        fillFromLossLog(report, m_project, m_request.query, set);
        return report;
    }

    /// Without the live models' ranks.
    ProbeResult completed(VariantSet set) const {
        ProbeResult result = m_result;
        result.set = std::move(set);
        result.ranksPending = std::ranges::any_of(m_sides, ranksLive);
        result.base = reportOf(m_sides.front(), result.set);
        if (m_sides.size() > 1) {
            result.enhanced = reportOf(m_sides.back(), result.set);
        }
        for (const Variant& variant : result.set.variants) {
            result.wordingSeen.push_back(std::ranges::any_of(m_sides, [&](const Side& side) {
                return side.report.run() != nullptr &&
                       m_project.runSawWording(side.report.run()->id, variant.text);
            }));
        }
        return result;
    }

    Workspace& m_workspace;
    Project& m_project;
    const Corpus& m_corpus;
    const ProbeRequest& m_request;
    Progress& m_progress;
    ProbeMemory m_ownMemory;
    ProbeMemory& m_memory = m_request.memory != nullptr ? *m_request.memory : m_ownMemory;
    ModelLoader m_loader;
    std::vector<Side> m_sides;
    ProbeResult m_result;
};

} // namespace

ProbeResult probe(Workspace& workspace, const Corpus& corpus, const ProbeRequest& request,
                  Progress& progress) {
    const ComputeQueue::Foreground foreground =
        progress.priority() == Priority::Interactive ? workspace.engine().queue().holdBackground() : nullptr;
    const OneThread oneThread;
    return Prober(workspace, corpus, request, progress).run();
}

} // namespace paralens
