#include "workflows/video_search.h"

#include "domain/error.h"
#include "domain/text.h"
#include "metrics/conventions.h"
#include "metrics/ranks.h"
#include "workflows/models/live_model.h"

#include <cmath>
#include <unordered_set>

namespace paralens {
namespace {

constexpr std::size_t kShownRivalTexts = 5;
constexpr std::size_t kShownSimilarVideos = 50;

bool isCaption(const Query& query) {
    return !query.isTyped() && !query.isQuestion();
}

std::vector<RankedText> rivalTextsOf(const Corpus& corpus, const TextSearchRequest& request) {
    std::unordered_set<std::string> taken;
    for (const Query& query : corpus.queries) {
        if (query.videoId == request.video.id && isCaption(query)) {
            taken.insert(wordingKey(query.text));
        }
    }
    std::vector<RankedText> rivals;
    for (const Query& query : corpus.queries) {
        if (rivals.size() < kMostRivalTexts && query.videoId != request.video.id && isCaption(query) &&
            (request.split.empty() || query.split == request.split) &&
            taken.insert(wordingKey(query.text)).second) {
            rivals.push_back({query.text, query.videoId});
        }
    }
    return rivals;
}

std::vector<float> scoresOn(const Video& video, std::span<const RankedText> texts, LiveModel& model,
                            Progress& progress) {
    constexpr std::size_t kTextsAtOnce = 32;
    std::vector<float> scores;
    while (scores.size() < texts.size()) {
        progress.report("Ranking texts", static_cast<double>(scores.size()),
                        static_cast<double>(texts.size()));
        std::vector<std::string> batch;
        std::ranges::transform(
            texts.subspan(scores.size(), std::min(kTextsAtOnce, texts.size() - scores.size())),
            std::back_inserter(batch), &RankedText::text);
        std::ranges::copy(model.scoreVideos(batch, {&video, 1}).values, std::back_inserter(scores));
    }
    return scores;
}

std::vector<float> meanFrameOf(const VideoFeatures& features) {
    std::vector<float> mean(features.frames.columns);
    for (std::size_t row = 0; row < features.frames.rows(); ++row) {
        std::ranges::transform(mean, features.frames.row(row), mean.begin(), std::plus());
    }
    normalise(mean);
    return mean;
}

} // namespace

TextSearch searchTexts(Workspace& workspace, const Corpus& corpus, const TextSearchRequest& request,
                       Progress& progress) {
    std::vector<RankedText> rivals = rivalTextsOf(corpus, request);
    TextSearch search{rivals.size()};
    for (const std::string& text : request.wordings) {
        search.wordings.push_back({text, request.video.id});
    }
    for (const Query& query : corpus.queries) {
        if (request.wordings.empty() && query.videoId == request.video.id && isCaption(query)) {
            search.wordings.push_back({query.text, query.videoId});
        }
    }
    const ModelRoster roster(workspace.project());
    const ModelPair pair = request.models.value_or(roster.pairFor({}));
    const ResolvedModel last = roster.resolve(pair.enhanced.value_or(pair.base));
    ModelLoader loader(workspace, progress);
    std::set<std::int32_t> best;
    for (std::size_t side = 0; side < (pair.enhanced ? 2U : 1U); ++side) {
        const ResolvedModel model = side == 0 && pair.enhanced ? roster.resolveBeside(pair.base, last) : last;
        const bool runs = model.kind != ModelKind::Files && (!model.startsWorker || request.models);
        const std::unique_ptr<LiveModel> live = runs ? loader.load(model) : nullptr;
        if (!live || !live->does(Task::Retrieval) || !live->canSee(request.video)) {
            continue;
        }
        const std::vector<float> own = scoresOn(request.video, search.wordings, *live, progress);
        std::vector<float> scores = scoresOn(request.video, rivals, *live, progress);
        std::ranges::copy(topOf(scores, kShownRivalTexts), std::inserter(best, best.end()));
        scores.push_back(-HUGE_VALF);
        for (std::size_t index = own.size(); index-- > 0;) {
            scores.back() = own[index];
            search.wordings[index].ranks[side] = Conventions().rankOf(placeOf(scores, rivals.size()));
        }
        for (std::size_t index = 0; index < rivals.size(); ++index) {
            rivals[index].ranks[side] = Conventions().rankOf(placeOf(scores, index));
        }
    }
    for (const std::int32_t index : best) {
        search.bestRivals.push_back(rivals[index]);
    }
    std::ranges::stable_sort(search.bestRivals, {}, &RankedText::ranks);
    return search;
}

VideoSearch searchVideos(Workspace& workspace, const Corpus& corpus, const Video& video,
                         const ModelName& model, Progress& progress) {
    const ModelRoster roster(workspace.project());
    const ResolvedModel shown = roster.resolve(model);
    const ResolvedModel features = shown.kind == ModelKind::Files || shown.kind == ModelKind::Worker
                                       ? roster.featuresNamed({})
                                       : roster.featuresOf(shown);
    if (features.startsWorker) {
        throw Error("The features " + inQuotes(features.name.model), "they need one of your workers");
    }
    ModelFactory factory(workspace, features, progress);
    if (!factory.canSee(video)) {
        throw Error(video.name(), "neither its file nor its features are imported");
    }
    const std::vector<float> own = meanFrameOf(*factory.featuresOf({&video, 1}).front());
    std::vector<const Video*> others;
    std::vector<float> cosines;
    for (const Video& other : corpus.videos) {
        progress.throwIfCancelled();
        if (const SharedFeatures ready = other.id != video.id ? factory.readyFeatures(other) : nullptr;
            ready && ready->frames.columns == own.size()) {
            others.push_back(&other);
            cosines.push_back(static_cast<float>(dot(own, meanFrameOf(*ready))));
        }
    }
    VideoSearch search{features.name.model, others.size()};
    for (const std::int32_t index : topOf(cosines, kShownSimilarVideos)) {
        search.best.push_back({*others[index], cosines[index], others[index]->decodableSeconds / 2});
    }
    return search;
}

} // namespace paralens
