#include "workflows/probe.h"

#include "domain/error.h"
#include "domain/text.h"
#include "language/rewriter.h"
#include "metrics/ranks.h"
#include "workflows/index.h"
#include "workflows/model_factory.h"
#include "workflows/rewrite.h"

#include <algorithm>
#include <numeric>

namespace paralens {
namespace {

constexpr std::size_t kTopVideos = 4;

/// The query's video first, then every other indexed video of the project.
struct Gallery {
    std::vector<Video> videos;
    std::vector<SharedFeatures> features;
};

Gallery galleryAround(Workspace& workspace, const Corpus& corpus, const Video& own, Progress& progress) {
    Gallery gallery{{own}, featuresOf(workspace, {&own, 1}, progress)};
    const Workspace::Features features = workspace.features();
    for (const Video& video : corpus.videos) {
        if (video.id == own.id || video.fingerprint == own.fingerprint) {
            continue;
        }
        if (SharedFeatures loaded = features.load(video)) {
            gallery.videos.push_back(video);
            gallery.features.push_back(std::move(loaded));
        }
    }
    return gallery;
}

void addRetrieval(BaseModel& model, const Gallery& gallery, std::span<const std::string> texts,
                  std::span<Outcome> outcomes) {
    const Matrix scores = model.scoreVideos(texts, gallery.features);
    std::map<std::size_t, std::vector<Grounding>> curves;
    for (std::size_t row = 0; row < texts.size(); ++row) {
        outcomes[row].rank = rankOf(scores.row(row), 0);
        std::vector<std::size_t> order(scores.columns);
        std::iota(order.begin(), order.end(), 0);
        const auto end = order.begin() + static_cast<std::ptrdiff_t>(std::min(kTopVideos, order.size()));
        std::ranges::partial_sort(order, end, std::greater(),
                                  [&](std::size_t column) { return scores.at(row, column); });
        for (const std::size_t column : std::span(order.begin(), end)) {
            const VideoFeatures& features = *gallery.features[column];
            if (!curves.contains(column)) {
                curves[column] = model.ground(features, texts);
            }
            const std::vector<float>& curve = curves[column][row].frameLogits;
            const Span& best = features.bins[std::ranges::max_element(curve) - curve.begin()];
            outcomes[row].top.push_back(
                {gallery.videos[column], scores.at(row, column), best.middleSeconds()});
        }
    }
}

void fillReport(ModelReport& report, BaseModel& model, const Query& query, const VariantSet& set,
                const Gallery& gallery) {
    const VideoFeatures& video = *gallery.features.front();
    std::vector<int> kept;
    std::vector<std::string> texts;
    std::vector<Claim> claims;
    for (int index = 0; index < std::ssize(set.variants); ++index) {
        if (const Variant& variant = set.variants[index]; variant.kept()) {
            const bool isAnswer = set.negativesAreAnswers && variant.kind == VariantKind::Negative;
            kept.push_back(index);
            texts.push_back(isAnswer ? query.text + " " + variant.text : variant.text);
            claims.push_back(isAnswer ? Claim{query.text, {{}, variant.text}}
                                      : Claim{variant.text, {{}, query.rightAnswer()}});
        }
    }
    const std::vector<Grounding> groundings = model.ground(video, texts);
    report.target = {query.hasTruth() ? query.span : groundings.front().span, query.rightAnswer()};
    for (Claim& claim : claims) {
        claim.target.span = report.target.span;
    }
    const std::vector<double> logits = model.score(video, claims);

    std::vector<Outcome> outcomes(kept.size());
    addRetrieval(model, gallery, texts, outcomes);
    for (std::size_t row = 0; row < kept.size(); ++row) {
        Outcome& outcome = outcomes[row];
        outcome.grounding = groundings[row];
        outcome.iou = intersectionOverUnion(outcome.grounding.span, report.target.span.value_or(Span()));
        outcome.targetLogit = logits[row];
        if (query.isQuestion() && set.variants[kept[row]].kind != VariantKind::Negative) {
            const std::vector<double> options =
                model.scoreOptions(video, texts[row], query.span, query.options);
            outcome.answer = static_cast<int>(std::ranges::max_element(options) - options.begin());
        }
        report.outcomes[kept[row]] = std::move(outcome);
    }
    report.attributes = chooseAttributes(model, video, report.target.span, set.attributes);
    report.bridging = explainBridging(model, video, set, report.target);
}

struct ModelPair {
    std::unique_ptr<BaseModel> base;
    std::unique_ptr<BaseModel> enhanced;
};

/// Also tells `result` which runs they come from. Models that no longer fit the project become a caveat.
ModelPair loadPair(ModelFactory& factory, const Project& project, ProbeResult& result) {
    const std::optional<Run> enhanced = latestRun(project);
    std::optional<Run> base = enhanced ? std::nullopt : latestRun(project, "base");
    for (const Run& run : project.runs()) {
        base = enhanced && run.id == enhanced->baseRunId ? run : base;
    }
    try {
        ModelPair pair{base ? factory.trained(*base) : factory.untrained(),
                       enhanced ? factory.trained(*enhanced) : nullptr};
        result.base.run = base;
        if (enhanced) {
            result.enhanced = ModelReport{enhanced};
        }
        if (const std::optional<Run>& run = enhanced ? enhanced : base) {
            result.videoSeen = project.runSawVideo(run->id, result.video);
            std::ranges::copy(factory.caveats(*run, result.video), std::back_inserter(result.caveats));
        }
        return pair;
    } catch (const Error& error) {
        result.caveats.emplace_back(error.what());
        return {factory.untrained()};
    }
}

ProbeResult completed(ProbeResult result, VariantSet set, const ModelPair& models, const Gallery& gallery,
                      const Project& project) {
    result.set = std::move(set);
    fillReport(result.base, *models.base, result.query, result.set, gallery);
    if (result.enhanced) {
        fillReport(*result.enhanced, *models.enhanced, result.query, result.set, gallery);
    }
    for (const Variant& variant : result.set.variants) {
        const auto saw = [&](const ModelReport& report) {
            return report.run && project.runSawWording(report.run->id, variant.text);
        };
        result.wordingSeen.push_back(saw(result.base) || (result.enhanced && saw(*result.enhanced)));
    }
    return result;
}

} // namespace

ProbeResult probe(Workspace& workspace, const Corpus& corpus, const ProbeRequest& request,
                  Progress& progress) {
    const ComputeQueue::Foreground foreground =
        progress.priority() == Priority::Interactive ? workspace.engine().queue().holdBackground() : nullptr;
    Project& project = workspace.project();
    const Query& query = request.query;
    ProbeResult result{refreshed(project, request.video), query};
    const Gallery gallery = galleryAround(workspace, corpus, result.video, progress);
    ModelFactory factory(workspace, progress);
    result.modelFamily = factory.family();
    result.bins = gallery.features.front()->bins;
    result.gallerySize = gallery.videos.size();
    if (result.video.isTruncated()) {
        result.caveats.push_back(concat("The file is cut short: nothing after ",
                                        fixed(result.video.decodableSeconds, 1), " s could be read."));
    }
    if (isTooLongToRewrite(anchorOf(query))) {
        result.caveats.push_back(concat("A text of more than ", kMaxRewrittenWords,
                                        " words gets no variants, and the model reads only its beginning."));
    }
    const ModelPair models = loadPair(factory, project, result);

    std::optional<VariantSet> stored = storedVariants(workspace, anchorOf(query), request.seed);
    if (request.onOriginal && !stored) {
        ProbeResult first = completed(result, {{{.text = query.text}}}, models, gallery, project);
        first.variantsPending = true;
        request.onOriginal(std::move(first));
    }
    progress.report("Making variants");
    VariantSet set =
        stored ? std::move(*stored) : variantsOf(workspace, anchorOf(query), request.seed, progress);
    if (query.hasTruth()) {
        set.rejectNegativesAmong(textsOfSameMoment(query, corpus.queries));
    }
    progress.report("Scoring");
    return completed(std::move(result), std::move(set), models, gallery, project);
}

} // namespace paralens
