#include "app/commands/grid_options.h"

#include "app/command.h"
#include "domain/text.h"
#include "models/architectures.h"

namespace paralens {
namespace {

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

GridOptions::GridOptions(CLI::App& app) : m_group(app.add_option_group("What to train")) {
    CLI::Option* file =
        m_group->add_option("--experiment", m_file, "A file of grids, in place of the options");
    const auto option = [&](const char* name, auto& value, const char* summary) {
        return m_group->add_option(name, value, summary)->excludes(file);
    };
    const auto list = [&](const char* name, std::vector<std::string>& values, const char* summary) {
        option(name, values, summary)->delimiter(',')->allow_extra_args(false);
    };
    option("--model", m_models,
           "One below; or for an adapter siglip, clip, a set of features, or a worker that gives embeddings")
        ->allow_extra_args(false);
    list("--recipe", m_grid.recipes, "Those below, or best (the default)");
    list("--generator", m_grid.generators, "Presets of rewrite. Default: the project's");
    list("--set", m_settings, "NAME=VALUE, of the settings below");
    option("--features", m_features, "What one of the models below reads. Default: the project's own");
    option("--name", m_name, "To know the model by");
    option("--split", m_grid.split, "Default: train, or the typed sentences if there is none");
    option("--learning-rate", m_learningRate, "Short for --set learning-rate=X")
        ->check(CLI::Range(1e-8, 1.0));
    option("--seeds", m_seeds, "How many, counted from --seed (default 1)")
        ->check(CLI::Range(std::size_t{1}, kMostSeeds));
    m_group->add_flag("--approved", m_grid.approvedOnly, "Only the variants that reviewers approved")
        ->excludes(file);
    app.footer(trainingHelp);
}

Experiment GridOptions::experiment(std::uint64_t seed) const {
    if (!m_file.empty()) {
        return readExperiment(m_file, seed);
    }
    SettingTexts settings = parseSettings(joined(m_settings, " "));
    if (!m_learningRate.empty()) {
        settings["learning-rate"] = m_learningRate;
    }
    Grid grid = m_grid;
    grid.seeds = seedsFrom(seed, m_seeds);
    grid.models.clear();
    for (const std::string& model : m_models) {
        grid.models.push_back({model, m_features, m_name, settings});
    }
    return {grid};
}

} // namespace paralens
