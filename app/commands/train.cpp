#include "workflows/train.h"

#include "app/command.h"
#include "app/commands/grid_options.h"
#include "domain/text.h"

namespace paralens {
namespace {

Json jsonOfRun(const TrainedRun& trained) {
    const Run& run = trained.run;
    Json json{{"model", trained.name.model},
              {"recipe", run.recipe},
              {"seed", run.seed},
              {"queries", run.queries},
              {"used_labels", run.usedLabels},
              {"checkpoint", run.checkpoint},
              {"settings", parseSettings(run.settings)},
              {"was_finished", trained.wasFinished},
              {"held_out_videos", trained.heldOutVideos},
              {"chosen_epoch", run.chosenEpoch}};
    for (const EpochRecord& epoch : trained.epochs) {
        Json components = Json::object();
        for (std::size_t index = 0; index < kComponents.size(); ++index) {
            components[std::string(nameOf(kComponents[index]))] = jsonOrNull(epoch.componentLosses[index]);
        }
        json["epoch_losses"].push_back(epoch.loss());
        json["epochs"].push_back({{"own_loss", epoch.ownLoss},
                                  {"plugin_loss", epoch.pluginLoss},
                                  {"component_losses", components},
                                  {"validation", jsonOrNull(epoch.validation)},
                                  {"seconds", epoch.seconds}});
    }
    return json;
}

std::vector<std::string> rowOfRun(const TrainedRun& trained) {
    const auto& [name, run, epochs, heldOutVideos, wasFinished] = trained;
    const std::optional<double> validation = epochs.at(run.chosenEpoch - 1).validation;
    return {name.model,
            name.recipe,
            concat(run.seed),
            concat(run.queries),
            run.usedLabels ? "labels" : "own top span",
            concat(run.chosenEpoch, " of ", epochs.size()),
            validation ? fixed(*validation, 1) +
                             (heldOutVideos > 0 ? concat(" on ", heldOutVideos, " held-out videos") : "")
                       : "none",
            fixed(epochs.front().loss(), 3),
            fixed(epochs.back().loss(), 3),
            wasFinished ? "earlier" : "now"};
}

} // namespace

Command defineTrain(CLI::App& app) {
    const auto project = std::make_shared<std::string>();
    app.add_option("project", *project, "The project's folder")->required();
    const auto grid = std::make_shared<GridOptions>(app);
    return [project, grid](const CommandContext& context) {
        const Experiment experiment = grid->experiment(context.seed);
        Workspace workspace(context.engine, *project);
        CommandOutput output;
        std::vector<std::vector<std::string>> table{{"model", "recipe", "seed", "queries", "targets", "epoch",
                                                     "validation", "first loss", "last loss", "trained"}};
        for (const TrainedRun& trained :
             runExperiment(workspace, experiment, context.seed, context.progress)) {
            output.json["runs"].push_back(jsonOfRun(trained));
            table.push_back(rowOfRun(trained));
        }
        output.text = textTable(table);
        return output;
    };
}

} // namespace paralens
