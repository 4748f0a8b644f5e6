#include "workflows/train.h"

#include "domain/error.h"
#include "domain/text.h"
#include "models/plugin/attribute_choice.h"
#include "models/plugin/bridging.h"
#include "models/plugin/trainer.h"
#include "neural/safetensors.h"
#include "workflows/files.h"
#include "workflows/indexed_queries.h"
#include "workflows/model_factory.h"
#include "workflows/rewrite.h"

#include <algorithm>

namespace paralens {
namespace {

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

std::vector<TrainingItem> trainingItems(const IndexedQueries& indexed) {
    std::vector<TrainingItem> items;
    for (std::size_t index = 0; index < indexed.queries.size(); ++index) {
        const Query& query = indexed.queries[index];
        std::vector<std::string> wrongAnswers = query.options;
        std::erase(wrongAnswers, query.rightAnswer());
        items.push_back({{indexed.features[indexed.videoOf[index]],
                          {query.text, {query.span, query.rightAnswer()}},
                          wrongAnswers},
                         {},
                         query.hasTruth()});
    }
    return items;
}

void addVariants(Workspace& workspace, const IndexedQueries& indexed, std::vector<TrainingItem>& items,
                 BaseModel& model, std::uint64_t seed, Progress& progress) {
    const std::span queries(indexed.queries);
    for (std::size_t index = 0; index < items.size(); ++index) {
        progress.report("Making variants to train on", static_cast<double>(index),
                        static_cast<double>(items.size()));
        TrainingItem& item = items[index];
        item.variants = variantsOf(workspace, anchorOf(queries[index]), seed, progress);
        const auto ofVideo = std::ranges::equal_range(indexed.videoOf, indexed.videoOf[index]);
        item.variants.rejectNegativesAmong(textsOfSameMoment(
            queries[index], queries.subspan(ofVideo.begin() - indexed.videoOf.begin(), ofVideo.size())));
        // Having the texts embedded here keeps the estimate of the time left honest.
        explainBridging(model, *item.example.video, item.variants, item.example.claim.target);
        chooseAttributes(model, *item.example.video, item.example.claim.target.span,
                         item.variants.attributes);
    }
}

} // namespace

std::vector<TrainedRun> trainProject(Workspace& workspace, const TrainRequest& request, Progress& progress) {
    const Recipe& recipe = recipeNamed(request.recipe);
    Project& project = workspace.project();
    const Corpus corpus = loadCorpus(project);
    std::vector<Query> queries = trainingQueries(corpus, request.split);
    const bool usesLabels = queries.front().hasTruth();
    if (!usesLabels && !recipe.usesVariants()) {
        throw Error("The recipe \"base\"", "typed sentences have no labels for it to learn from");
    }
    ModelFactory factory(workspace, progress);
    factory.requireModel(request.model);
    const IndexedQueries indexed = withFeatures(workspace, corpus, std::move(queries), progress);
    std::vector<TrainingItem> items = trainingItems(indexed);
    if (recipe.usesVariants()) {
        addVariants(workspace, indexed, items, *factory.untrained(), request.seed, progress);
    }

    std::vector<TrainedRun> results;
    std::vector<std::vector<std::string>> seenWordings;
    const auto trainOne = [&](const Recipe& chosen) {
        const std::unique_ptr<BaseModel> model = factory.untrained(request.seed, request.learningRate);
        const TrainingOptions options{
            .seed = request.seed, .beforeStep = [&](int step, int steps) {
                progress.report(chosen.usesVariants() ? "Training with the plug-in" : "Training the base",
                                step, steps);
                workspace.engine().queue().run(progress, [] {}); // gives way to a typed query
            }};
        const TrainingOutcome outcome = train(*model, items, chosen, options);
        const std::string weights = serializeMatrices(model->weights());
        Run run = factory.blankRun();
        run.recipe = chosen.name;
        run.seed = request.seed;
        run.checkpoint = digestOf(weights) + ".safetensors";
        run.usedLabels = usesLabels;
        run.queries = std::ssize(items);
        run.longestVideoSeconds =
            std::ranges::max(indexed.videos, {}, &Video::durationSeconds).durationSeconds;
        writeAtomically(checkpointFile(project, run), weights);
        results.push_back({run, outcome.epochLosses});
        seenWordings.emplace_back(outcome.seenWordings.begin(), outcome.seenWordings.end());
    };
    if (usesLabels && recipe.usesVariants()) {
        trainOne(kBaseRecipe);
    }
    trainOne(recipe);

    std::vector<std::string> fingerprints;
    std::ranges::transform(indexed.videos, std::back_inserter(fingerprints), &Video::fingerprint);
    project.atomically([&] {
        for (std::size_t index = 0; index < results.size(); ++index) {
            results[index].run.baseRunId = index > 0 ? results.front().run.id : 0;
            results[index].run.id = project.addRun(results[index].run, seenWordings[index], fingerprints);
        }
    });
    return results;
}

} // namespace paralens
