#include "workflows/train.h"

#include "domain/error.h"
#include "domain/text.h"
#include "models/plugin/attribute_choice.h"
#include "models/plugin/bridging.h"
#include "models/plugin/trainer.h"
#include "neural/safetensors.h"
#include "workflows/corpus.h"
#include "workflows/files.h"
#include "workflows/models/model_factory.h"
#include "workflows/rewrite.h"

#include <algorithm>

namespace paralens {
namespace {

struct TrainingData {
    std::vector<Query> queries;
    std::vector<Video> videos;
    std::vector<TrainingItem> items; ///< one for each query
};

std::vector<Query> trainingQueries(const Corpus& corpus, const std::string& split) {
    if (!split.empty()) {
        return corpus.split(split);
    }
    for (const std::string_view name : {kTrainSplit, kTypedSplit}) {
        if (corpus.hasSplit(name)) {
            return corpus.split(std::string(name));
        }
    }
    throw Error("Training", "the project has no query in the split \"train\", and no typed sentence",
                "Import training queries, or type a few sentences in the window");
}

/// Indexes the videos that need it. The order is that of the content, so a file's order of rows changes
/// nothing.
TrainingData trainingData(Project& project, const Corpus& corpus, std::vector<Query> queries,
                          ModelFactory& factory) {
    std::erase_if(queries, [&](const Query& query) {
        const Video& video = *corpus.videoWithId(query.videoId);
        return !query.labelled || !factory.canSee(video) ||
               (query.span && query.span->startSeconds >= video.decodableSeconds);
    });
    if (queries.empty()) {
        throw Error("Training",
                    "none of the split's queries has both its label and the frames that this model reads",
                    "Import their videos or features");
    }
    std::ranges::sort(queries, {}, [&](const Query& query) {
        const Span span = query.span.value_or(Span());
        return std::tuple<const std::string&, std::int64_t, const std::string&, double, double,
                          const std::vector<std::string>&>(corpus.videoWithId(query.videoId)->fingerprint,
                                                           query.videoId, query.text, span.startSeconds,
                                                           span.endSeconds, query.options);
    });
    TrainingData data{std::move(queries)};
    std::vector<std::size_t> videoOf;
    for (const Query& query : data.queries) {
        if (data.videos.empty() || data.videos.back().id != query.videoId) {
            data.videos.push_back(refreshed(project, *corpus.videoWithId(query.videoId)));
        }
        videoOf.push_back(data.videos.size() - 1);
    }
    const std::vector<SharedFeatures> features = factory.featuresOf(data.videos);
    for (const Query& query : data.queries) {
        std::vector<std::string> wrongAnswers = query.options;
        std::erase(wrongAnswers, query.rightAnswer());
        data.items.push_back({{features[videoOf[data.items.size()]],
                               {query.text, {query.span, query.rightAnswer()}},
                               wrongAnswers,
                               query.otherSpans},
                              {},
                              query.hasTruth()});
    }
    return data;
}

void addVariants(Workspace& workspace, TrainingData& data, BaseModel& model, std::uint64_t seed,
                 Progress& progress) {
    std::vector<VariantSet> sets = rewriteQueries(workspace, data.queries, seed, progress);
    const Moments moments(data.queries);
    for (std::size_t index = 0; index < sets.size(); ++index) {
        progress.report("Reading the variants", static_cast<double>(index), static_cast<double>(sets.size()));
        TrainingItem& item = data.items[index];
        item.variants = std::move(sets[index]);
        item.variants.rejectNegativesAmong(moments.textsOf(data.queries[index]));
        // Having the texts embedded here keeps training's estimate of the time left honest.
        const ClaimScorer score = model.scorerOn(*item.example.video);
        explainBridging(score, item.variants, item.example.claim.target);
        chooseAttributes(score, item.example.claim.target.span, item.variants.attributes);
    }
}

/// `results` holds each seed's runs in turn, `perSeed` of them, with the base first.
void storeRuns(Project& project, std::vector<TrainedRun>& results, std::size_t perSeed,
               std::span<const std::vector<std::string>> seenWordings, std::span<const Video> videos) {
    std::vector<std::string> identities;
    for (const Video& video : videos) {
        std::ranges::copy(video.identities(), std::back_inserter(identities));
    }
    project.atomically([&] {
        for (std::size_t index = 0; index < results.size(); ++index) {
            Run& run = results[index].run;
            run.baseRunId = index % perSeed > 0 ? results[index - 1].run.id : 0;
            run.firstSeedRunId = index >= perSeed ? results[index % perSeed].run.id : 0;
            run.id = project.addRun(run, seenWordings[index], identities);
        }
    });
}

} // namespace

std::vector<TrainedRun> trainProject(Workspace& workspace, const TrainRequest& request, Progress& progress) {
    const Recipe& recipe = recipeNamed(request.recipe);
    Project& project = workspace.project();
    const Corpus corpus = loadCorpus(project);
    std::vector<Query> queries = trainingQueries(corpus, request.split);
    const bool usesLabels = !queries.front().isTyped();
    if (!usesLabels && !recipe.usesVariants()) {
        throw Error("The recipe \"base\"", "typed sentences have no labels for it to learn from");
    }
    const ResolvedModel chosen = ModelRoster(project).toTrain(request.model);
    ModelFactory factory(workspace, chosen, progress);
    if (!usesLabels && !factory.worksUntrained()) {
        throw Error("Training", "features without a matching text encoder need queries with labels");
    }
    TrainingData data = trainingData(project, corpus, std::move(queries), factory);
    if (recipe.usesVariants()) {
        addVariants(workspace, data, *factory.untrained(), request.seed, progress);
    }

    std::vector<const Recipe*> ofASeed{&recipe};
    if (usesLabels && recipe.usesVariants()) {
        ofASeed.insert(ofASeed.begin(), &kBaseRecipe);
    }
    std::vector<TrainedRun> results;
    std::vector<std::vector<std::string>> seenWordings;
    const std::size_t trainings = request.seeds * ofASeed.size();
    for (std::size_t index = 0; index < trainings; ++index) {
        const Recipe& own = *ofASeed[index % ofASeed.size()];
        Run run = factory.blankRun();
        run.seed = request.seed + index / ofASeed.size();
        const std::unique_ptr<BaseModel> model =
            factory.untrained(run.seed, request.learningRate.value_or(factory.defaultLearningRate()));
        const std::string activity = concat(
            own.usesVariants() ? "Training with the plug-in" : "Training the base",
            request.seeds > 1 ? concat(", seed ", index / ofASeed.size() + 1, " of ", request.seeds) : "");
        const TrainingOptions options{.seed = run.seed, .beforeStep = [&](int step, int steps) {
                                          progress.report(activity, step, steps);
                                          workspace.engine().queue().run(progress,
                                                                         [] {}); // gives way to a typed query
                                      }};
        const TrainingOutcome outcome = train(*model, data.items, own, options);
        const std::string weights = serializeMatrices(model->weights());
        run.recipe = own.name;
        run.checkpoint = digestOf(weights) + ".safetensors";
        run.usedLabels = usesLabels;
        run.queries = std::ssize(data.items);
        run.longestVideoSeconds = std::ranges::max(data.videos, {}, &Video::durationSeconds).durationSeconds;
        writeAtomically(checkpointFile(project, run), weights);
        results.push_back({run, outcome.epochLosses});
        seenWordings.emplace_back(outcome.seenWordings.begin(), outcome.seenWordings.end());
    }
    storeRuns(project, results, ofASeed.size(), seenWordings, data.videos);
    return results;
}

} // namespace paralens
