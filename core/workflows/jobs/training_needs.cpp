#include "workflows/jobs/training_needs.h"

#include "domain/error.h"
#include "domain/text.h"
#include "workflows/training/plan.h"
#include "workflows/training/training_data.h"

namespace paralens {
namespace {

class NeedsGatherer {
public:
    explicit NeedsGatherer(Workspace& workspace) : m_workspace(workspace) {}

    void add(const ModelPlan& plan, Progress& progress) {
        if (plan.features.startsWorker) {
            throw Error("The model " + inQuotes(plan.shownName()), "it needs a worker, which no job starts",
                        "Train it here, with the worker attached through ssh");
        }
        const ModelFactory factory(m_workspace, plan.features, progress);
        const TrainingData data = chosenData(m_workspace.project(), factory, *plan.architecture, plan.split);
        addCells(plan, data, factory.worksUntrained());
        for (const std::vector<Query>* queries : {&data.queries, &data.validation.queries}) {
            std::ranges::transform(*queries, std::inserter(m_queryIds, m_queryIds.end()), &Query::id);
        }
        for (const std::vector<Video>* videos : {&data.videos, &data.validationVideos}) {
            for (const Video& video : *videos) {
                addVideo(video, plan.features);
            }
        }
        if (!plan.recipes.empty()) {
            for (const ModelPlan::Generator& generator : plan.generators) {
                std::ranges::copy(
                    data.queries,
                    std::back_inserter(m_needs.rewrittenQueries[generator.setup.settings.preset]));
            }
            m_needs.readsVotes = m_needs.readsVotes || plan.approvedOnly;
        }
    }

    TrainingNeeds finish() {
        const Project& project = m_workspace.project();
        JobCorpus& corpus = m_needs.corpus = {project.videos(), project.videoDetails(), project.featureSets(),
                                              project.importedFeatures(), project.queries()};
        std::erase_if(corpus.queries, [&](const Query& query) { return !m_queryIds.contains(query.id); });
        std::erase_if(corpus.videos, [&](const Video& video) { return !m_videoIds.contains(video.id); });
        std::erase_if(corpus.importedFeatures,
                      [&](const ImportedFeatures& each) { return !m_filesOfVideos.contains(each.file); });
        std::set<std::string> names;
        std::ranges::transform(corpus.queries, std::inserter(names, names.end()), &Query::videoName);
        std::ranges::transform(corpus.importedFeatures, std::inserter(names, names.end()),
                               &ImportedFeatures::videoName);
        std::erase_if(corpus.details, [&](const VideoDetails& each) { return !names.contains(each.name); });
        for (FeatureSet& set : corpus.featureSets) {
            if (std::ranges::count(m_needs.cells, set.name, &TrainPart::features) == 0) {
                set.textEncoder.clear();
            }
        }
        return std::move(m_needs);
    }

private:
    /// Returns its place.
    std::size_t addOnce(const TrainPart& cell) {
        std::vector<TrainPart>& cells = m_needs.cells;
        const std::size_t place = std::ranges::find(cells, cell) - cells.begin();
        if (place == cells.size()) {
            cells.push_back(cell);
        }
        return place;
    }

    void addCells(const ModelPlan& plan, const TrainingData& data, bool worksUntrained) {
        for (const ModelPlan::Generator& generator : plan.generators) {
            for (const std::uint64_t seed : plan.seeds) {
                TrainPart cell{std::string(plan.architecture->name),
                               plan.features.name.model,
                               plan.name,
                               lineOf(plan.architecture->textsOf(plan.settings)),
                               data.queries.front().split,
                               seed,
                               std::string(kBaseRecipe.name)};
                if (data.usesLabels) {
                    cell.base = addOnce(cell);
                }
                cell.preset = generator.setup.settings.preset;
                cell.suffix = generator.suffix;
                cell.approvedOnly = plan.approvedOnly;
                for (const Recipe* recipe : plan.recipes) {
                    cell.recipe = recipe->name;
                    cell.readsBase = recipe->attributes && !worksUntrained;
                    addOnce(cell);
                }
            }
        }
    }

    void addVideo(const Video& video, const ResolvedModel& features) {
        m_videoIds.insert(video.id);
        // A video without a file has its length from the first set that names it, read or not.
        for (const auto& entry : video.featureFiles) {
            m_filesOfVideos.insert(entry.second);
        }
        if (features.kind == ModelKind::Encoder) {
            m_needs.indexedVideos.push_back(video);
        } else {
            m_needs.importedFiles.insert(video.featureFiles.at(features.name.model));
        }
    }

    Workspace& m_workspace;
    TrainingNeeds m_needs;
    std::set<std::string> m_queryIds;
    std::set<std::int64_t> m_videoIds;
    std::set<std::string> m_filesOfVideos;
};

} // namespace

TrainingNeeds trainingNeeds(Workspace& workspace, const Experiment& experiment, std::uint64_t variantSeed,
                            Progress& progress) {
    NeedsGatherer gatherer(workspace);
    for (const ModelPlan& plan : planOf(workspace, experiment, variantSeed)) {
        gatherer.add(plan, progress);
    }
    return gatherer.finish();
}

} // namespace paralens
