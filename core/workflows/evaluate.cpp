#include "workflows/evaluate.h"

#include "domain/error.h"
#include "domain/text.h"
#include "metrics/ranks.h"
#include "models/plugin/recipe.h"
#include "workflows/indexed_queries.h"
#include "workflows/model_factory.h"
#include "workflows/rewrite.h"

#include <algorithm>

namespace paralens {
namespace {

/// Keeps the score matrix small, whatever the number of queries.
constexpr std::size_t kQueriesInABlock = 128;

std::optional<Run> runToEvaluate(const Project& project, const std::string& recipe) {
    if (recipe == "untrained") {
        return std::nullopt;
    }
    if (recipe.empty()) {
        const std::optional<Run> enhanced = latestRun(project);
        return enhanced ? enhanced : latestRun(project, std::string(kBaseRecipe.name));
    }
    std::optional<Run> run = latestRun(project, std::string(recipeNamed(recipe).name));
    if (!run) {
        throw Error("The recipe " + inQuotes(recipe), "it has not been trained in this project",
                    "Train it, or evaluate the recipe \"untrained\"");
    }
    return run;
}

/// The original first.
std::vector<std::string> wordingsOf(Workspace& workspace, const Query& query, std::uint64_t seed) {
    const VariantSet set =
        storedVariants(workspace, anchorOf(query), seed).value_or(VariantSet{{{.text = query.text}}});
    std::vector<std::string> texts;
    for (const int index : set.positives()) {
        texts.push_back(set.variants[index].text);
    }
    return texts;
}

Trial answerTrial(BaseModel& model, const VideoFeatures& video, const Query& query,
                  const std::string& wording) {
    const std::vector<double> logits = model.scoreOptions(video, wording, query.span, query.options);
    bool correct = true;
    for (std::size_t option = 0; option < logits.size(); ++option) {
        correct = correct &&
                  (query.options[option] == query.rightAnswer() || logits[option] < logits[query.answer]);
    }
    return {.correct = correct};
}

/// Appends the trials of the next block of queries.
void runBlock(BaseModel& model, const IndexedQueries& indexed,
              std::span<const std::vector<std::string>> wordings, std::vector<std::vector<Trial>>& trials) {
    const std::size_t first = trials.size();
    const std::size_t end = std::min(first + kQueriesInABlock, indexed.queries.size());
    std::vector<std::string> captions;
    for (std::size_t index = first; index < end; ++index) {
        if (!indexed.queries[index].span && !indexed.queries[index].isQuestion()) {
            std::ranges::copy(wordings[index], std::back_inserter(captions));
        }
    }
    const Matrix scores = captions.empty() ? Matrix() : model.scoreVideos(captions, indexed.features);
    for (std::size_t index = first, captionRow = 0; index < end; ++index) {
        const Query& query = indexed.queries[index];
        const VideoFeatures& video = *indexed.features[indexed.videoOf[index]];
        std::vector<Trial>& own = trials.emplace_back();
        if (query.span && !query.isQuestion()) {
            for (const Grounding& grounding : model.ground(video, wordings[index])) {
                own.push_back({.iou = intersectionOverUnion(grounding.span, *query.span)});
            }
            continue;
        }
        for (const std::string& wording : wordings[index]) {
            own.push_back(query.isQuestion()
                              ? answerTrial(model, video, query, wording)
                              : Trial{.rank = rankOf(scores.row(captionRow++), indexed.videoOf[index])});
        }
    }
}

void addMetrics(Evaluation& evaluation, const std::vector<std::vector<Trial>>& trials) {
    std::map<std::string, std::vector<std::vector<Trial>>> conditions;
    for (const std::vector<Trial>& own : trials) {
        conditions["original"].push_back({own.front()});
        if (own.size() > 1) {
            conditions["original_paired"].push_back({own.front()});
            conditions["rewritten"].emplace_back(own.begin() + 1, own.end());
            conditions["worst"].push_back({worstOf(own)});
            ++evaluation.queriesWithVariants;
        }
    }
    for (const auto& [name, queries] : conditions) {
        evaluation.metrics[name] = summarize(queries);
    }
}

} // namespace

Evaluation evaluate(Workspace& workspace, const EvaluateRequest& request, Progress& progress) {
    const Project& project = workspace.project();
    const Corpus corpus = loadCorpus(project);
    std::string split = request.split;
    for (const char* name : {"test", "val"}) {
        split = split.empty() && corpus.hasSplit(name) ? name : split;
    }
    std::vector<Query> queries = corpus.split(split);
    if (!queries.front().hasTruth()) {
        throw Error("The split " + inQuotes(split), "typed sentences have no truth to score against");
    }
    ModelFactory factory(workspace, progress);
    factory.requireModel(request.model);
    const std::optional<Run> run = runToEvaluate(project, request.recipe);
    const std::unique_ptr<BaseModel> model = run ? factory.trained(*run) : factory.untrained();
    const IndexedQueries indexed = withFeatures(workspace, corpus, std::move(queries), progress);

    Evaluation evaluation{factory.family(),
                          run ? run->recipe : "untrained",
                          split.empty() ? "all" : split,
                          factory.blankRun().sampling,
                          indexed.queries.size(),
                          indexed.videos.size()};
    std::vector<std::vector<std::string>> wordings;
    for (const Query& query : indexed.queries) {
        wordings.push_back(wordingsOf(workspace, query, request.seed));
        evaluation.queriesSeenInTraining += run && project.runSawWording(run->id, query.text) ? 1 : 0;
    }
    std::vector<std::vector<Trial>> trials;
    while (trials.size() < wordings.size()) {
        progress.report("Scoring", static_cast<double>(trials.size()), static_cast<double>(wordings.size()));
        runBlock(*model, indexed, wordings, trials);
    }
    addMetrics(evaluation, trials);

    if (run) {
        evaluation.videosSeenInTraining = static_cast<int>(std::ranges::count_if(
            indexed.videos, [&](const Video& video) { return project.runSawVideo(run->id, video); }));
        evaluation.caveats =
            factory.caveats(*run, std::ranges::max(indexed.videos, {}, &Video::durationSeconds));
    }
    if (indexed.withoutFrames > 0) {
        evaluation.caveats.push_back(concat(
            "Left out, because their span lies in the missing part of a video: ", indexed.withoutFrames,
            " queries."));
    }
    if (corpus.queriesWithoutVideo > 0) {
        evaluation.caveats.push_back(concat("Left out, because their video is not imported: ",
                                            corpus.queriesWithoutVideo, " of the project's queries."));
    }
    return evaluation;
}

} // namespace paralens
