#include "workflows/train.h"

#include "domain/error.h"
#include "domain/text.h"
#include "files/files.h"
#include "metrics/robustness.h"
#include "models/plugin/trainer.h"
#include "neural/safetensors.h"
#include "workflows/evaluation/predict.h"
#include "workflows/models/runs.h"
#include "workflows/training/plan.h"
#include "workflows/training/run_shelf.h"
#include "workflows/training/training_data.h"
#include "workflows/training/verb_swaps.h"

#include <algorithm>
#include <deque>

namespace paralens {
namespace {

/// Raise it whenever a change alters what a training gives.
constexpr int kTrainingVersion = 1;

/// Trains the cells of one model of one grid.
class CellRunner {
public:
    struct Count {
        std::size_t done = 0;
        std::size_t total = 0;
    };

    CellRunner(Workspace& workspace, ModelFactory& factory, const ModelPlan& plan, Progress& progress,
               TrainingWatcher watcher, Count& count)
        : m_workspace(workspace),
          m_factory(factory),
          m_plan(plan),
          m_progress(progress),
          m_watcher(std::move(watcher)),
          m_count(count),
          m_shelf(workspace.project()),
          m_data(trainingData(workspace, factory, *plan.architecture, plan.split)) {
        if (!m_data.usesLabels) {
            if (plan.recipes.empty()) {
                throw Error("The recipe \"base\"", "typed sentences have no labels for it to learn from");
            }
            count.total -= plan.trainsBase ? plan.seeds.size() : 0;
        }
    }

    std::vector<TrainedRun> run() {
        for (const ModelPlan::Generator& generator : m_plan.generators) {
            const std::string variants =
                m_plan.recipes.empty()
                    ? ""
                    : setVariants(m_workspace, m_data, generator.setup, m_plan.approvedOnly, m_progress);
            m_guide.reset();
            for (const std::uint64_t seed : m_plan.seeds) {
                if (m_data.usesLabels && m_plan.trainsBase && !m_bases.contains(seed)) {
                    m_bases[seed] = cell(kBaseRecipe, {}, {}, seed);
                }
                for (const Recipe* recipe : m_plan.recipes) {
                    cell(*recipe, generator.suffix, variants, seed);
                }
            }
        }
        return std::move(m_results);
    }

private:
    Run blankRun(const Recipe& recipe, const std::string& suffix, const std::string& variants,
                 std::uint64_t seed) const {
        SettingTexts settings = m_plan.architecture->textsOf(m_plan.settings);
        std::erase_if(settings, [&](const auto& setting) {
            return (setting.first == "lambda" && !recipe.bridges()) ||
                   (setting.first == "agreement" && !recipe.agrees);
        });
        Run run = m_factory.blankRun();
        run.recipe = std::string(recipe.name) + suffix;
        run.seed = seed;
        run.usedLabels = m_data.usesLabels;
        run.queries = std::ssize(m_data.items);
        run.longestVideoSeconds =
            std::ranges::max(m_data.videos, {}, &Video::durationSeconds).durationSeconds;
        run.baseRunId = m_bases.contains(seed) ? m_bases.at(seed).id : 0;
        run.architecture = m_plan.architecture->name;
        run.name = m_plan.name;
        run.settings = lineOf(settings);
        run.madeFrom = digestOf(concat(kTrainingVersion, '\n', run.architecture, '\n', run.settings, '\n',
                                       recipe.name, '\n', m_data.digest, '\n', variants, '\n',
                                       m_factory.identityOf(*m_plan.architecture)));
        return run;
    }

    Run cell(const Recipe& recipe, const std::string& suffix, const std::string& variants,
             std::uint64_t seed) {
        const Project& project = m_workspace.project();
        ++m_count.done;
        TrainedRun result{.run = blankRun(recipe, suffix, variants, seed),
                          .heldOutVideos = m_data.heldOutVideos.size()};
        result.name = {m_plan.shownName(), result.run.recipe};
        if (const std::optional<Run> earlier = m_shelf.finished(result.run)) {
            result.wasFinished = true;
            result.run.checkpoint = earlier->checkpoint;
            result.run.chosenEpoch = earlier->chosenEpoch;
            result.run = m_shelf.shelve(result.run, [&] { return project.runDetails(earlier->id); });
        } else {
            RunDetails details = trainCell(recipe, result);
            result.run = m_shelf.shelve(result.run, [&] { return std::move(details); });
        }
        result.epochs = project.runEpochs(result.run.id);
        m_watcher(result);
        return m_results.emplace_back(std::move(result)).run;
    }

    /// By the image-text encoder or, for features that have none, by the base of the same seed.
    void chooseAttributesFor(std::uint64_t seed) {
        const std::int64_t guide = m_factory.worksUntrained() ? 0 : m_bases.at(seed).id;
        if (m_guide != guide) {
            setAttributes(m_data, *(guide == 0 ? m_factory.untrained() : m_factory.trained(m_bases.at(seed))),
                          m_progress);
            m_guide = guide;
        }
    }

    double validate(const std::shared_ptr<BaseModel>& model) {
        // Its reports would upset the estimate of the training's time.
        Progress quiet([this](const ProgressReport&) { m_progress.throwIfCancelled(); });
        return primaryFigure(m_data.validation, predict(*liveModelOf(m_factory, model, quiet),
                                                        m_data.validation, m_data.validationVideos, quiet));
    }

    RunDetails trainCell(const Recipe& recipe, TrainedRun& result) {
        Run& run = result.run;
        if (recipe.attributes) {
            chooseAttributesFor(run.seed);
        }
        // No reviewer has seen the swaps.
        if (recipe.swapsVerbs && !m_plan.approvedOnly) {
            setVerbSwaps(m_data.queries, m_data.items);
        }
        const TrainingSettings& settings = m_plan.settings;
        const std::shared_ptr<BaseModel> model = m_factory.make(*m_plan.architecture, settings, run.seed);
        const std::string activity =
            concat("Training ", result.name.label(), ", ", m_count.done, " of ", m_count.total);
        TrainingOptions options{.pacing = {.seed = run.seed,
                                           .epochs = settings.epochs,
                                           .minimumSteps = m_plan.architecture->minimumSteps,
                                           .batchSize = static_cast<std::size_t>(settings.batch),
                                           .batchesByVideo = m_plan.architecture->batchesByVideo},
                                .weights = {settings.lambda, settings.agreement},
                                .averaging = settings.averaging,
                                .resumeFrom = m_shelf.unfinished(run)};
        options.beforeStep = [&](int step, int steps) {
            m_progress.report(activity, step, steps);
            m_workspace.engine().queue().run(m_progress, [] {}); // gives way to a typed query
        };
        if (!m_data.validation.queries.empty()) {
            options.validate = [&] { return validate(model); };
        }
        options.afterEpoch = [&](const std::vector<EpochRecord>& epochs) {
            result.epochs = epochs;
            m_watcher(result);
        };
        options.save = [&](const NamedMatrices& state) { m_shelf.saveUnfinished(run, state); };
        const TrainingOutcome outcome = train(*model, m_data.items, recipe, options);

        const std::string weights = serializeMatrices(model->weights());
        run.checkpoint = digestOf(weights) + ".safetensors";
        run.chosenEpoch = outcome.chosenEpoch;
        writeOwnFile(checkpointFile(m_workspace.project(), run), weights);
        RunDetails details{{outcome.seenWordings.begin(), outcome.seenWordings.end()},
                           {},
                           m_data.heldOutVideos,
                           outcome.epochs};
        for (const Video& video : m_data.videos) {
            std::ranges::copy(video.identities(), std::back_inserter(details.fingerprints));
        }
        return details;
    }

    Workspace& m_workspace;
    ModelFactory& m_factory;
    const ModelPlan& m_plan;
    Progress& m_progress;
    TrainingWatcher m_watcher;
    Count& m_count;
    RunShelf m_shelf;
    TrainingData m_data;
    std::map<std::uint64_t, Run> m_bases; ///< by seed
    std::optional<std::int64_t> m_guide;  ///< the run that chose the items' attributes; 0 for the encoder
    std::vector<TrainedRun> m_results;
};

} // namespace

std::vector<TrainedRun> runExperiment(Workspace& workspace, const Experiment& experiment,
                                      std::uint64_t variantSeed, Progress& progress,
                                      const TrainingWatcher& watcher) {
    return runPlans(workspace, planOf(workspace, experiment, variantSeed), progress, watcher);
}

std::vector<TrainedRun> runPlans(Workspace& workspace, std::span<const ModelPlan> plans, Progress& progress,
                                 const TrainingWatcher& watcher) {
    CellRunner::Count count;
    for (const ModelPlan& plan : plans) {
        count.total += plan.cells();
    }
    std::map<std::string, ModelFactory> factories;
    std::deque<CellRunner> runners;
    for (const ModelPlan& plan : plans) {
        ModelFactory& factory =
            factories.try_emplace(plan.features.name.model, workspace, plan.features, progress).first->second;
        // This shows a model that does not fit its features, before any other is trained.
        factory.make(*plan.architecture, plan.settings, 0);
        runners.emplace_back(
            workspace, factory, plan, progress, watcher ? watcher : [](const TrainedRun&) {}, count);
    }
    std::vector<TrainedRun> results;
    for (; !runners.empty(); runners.pop_front()) {
        for (TrainedRun& result : runners.front().run()) {
            if (std::ranges::none_of(results,
                                     [&](const TrainedRun& each) { return each.run.id == result.run.id; })) {
                results.push_back(std::move(result));
            }
        }
    }
    return results;
}

} // namespace paralens
