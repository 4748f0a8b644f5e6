#include "workflows/train.h"

#include "app/command.h"
#include "domain/text.h"
#include "models/architectures.h"

namespace paralens {
namespace {

struct TrainArguments {
    std::string project;
    std::string experiment;
    std::vector<std::string> models{""};
    std::string features;
    std::string name;
    std::vector<std::string> settings;
    std::string learningRate;
    std::size_t seeds = 1;
    Grid grid;
};

Experiment experimentOf(const TrainArguments& arguments, std::uint64_t seed) {
    if (!arguments.experiment.empty()) {
        return readExperiment(arguments.experiment, seed);
    }
    SettingTexts settings = parseSettings(joined(arguments.settings, " "));
    if (!arguments.learningRate.empty()) {
        settings["learning-rate"] = arguments.learningRate;
    }
    Grid grid = arguments.grid;
    grid.seeds = seedsFrom(seed, arguments.seeds);
    grid.models.clear();
    for (const std::string& model : arguments.models) {
        grid.models.push_back({model, arguments.features, arguments.name, settings});
    }
    return {grid};
}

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

std::string trainingHelp() {
    std::vector<std::vector<std::string>> rows{{"Models:"}};
    for (const Architecture& each : architectures()) {
        rows.push_back({concat("  ", each.name), std::string(each.summary)});
    }
    rows.push_back({"Recipes:"});
    for (const Recipe& each : recipes()) {
        rows.push_back({concat("  ", each.name), std::string(each.summary)});
    }
    rows.push_back({"Settings:"});
    for (const SettingField& each : settingFields()) {
        rows.push_back({concat("  ", each.name), each.summary});
    }
    return textTable(rows);
}

} // namespace

Command defineTrain(CLI::App& app) {
    const auto arguments = std::make_shared<TrainArguments>();
    app.add_option("project", arguments->project, "The project's folder")->required();
    CLI::Option* file =
        app.add_option("--experiment", arguments->experiment, "A file of grids, in place of the options");
    const auto option = [&](const char* name, auto& value, const char* summary) {
        return app.add_option(name, value, summary)->excludes(file);
    };
    const auto list = [&](const char* name, std::vector<std::string>& values, const char* summary) {
        option(name, values, summary)->delimiter(',')->allow_extra_args(false);
    };
    option("--model", arguments->models,
           "One below; or for an adapter siglip, clip, a set of features, or a worker that gives embeddings")
        ->allow_extra_args(false);
    list("--recipe", arguments->grid.recipes, "Those below, or best (the default)");
    list("--generator", arguments->grid.generators, "Presets of rewrite. Default: the project's");
    list("--set", arguments->settings, "NAME=VALUE, of the settings below");
    option("--features", arguments->features,
           "What one of the models below reads. Default: the project's own");
    option("--name", arguments->name, "To know the model by");
    option("--split", arguments->grid.split, "Default: train, or the typed sentences if there is none");
    option("--learning-rate", arguments->learningRate, "Short for --set learning-rate=X")
        ->check(CLI::Range(1e-8, 1.0));
    option("--seeds", arguments->seeds, "How many, counted from --seed (default 1)")
        ->check(CLI::Range(std::size_t{1}, kMostSeeds));
    app.add_flag("--approved", arguments->grid.approvedOnly, "Only the variants that reviewers approved")
        ->excludes(file);
    app.footer(trainingHelp);
    return [arguments](const CommandContext& context) {
        const Experiment experiment = experimentOf(*arguments, context.seed);
        Workspace workspace(context.engine, arguments->project);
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
