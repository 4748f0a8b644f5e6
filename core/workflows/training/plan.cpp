#include "workflows/training/plan.h"

#include "domain/error.h"
#include "domain/text.h"
#include "workflows/models/model_factory.h"
#include "workflows/models/runs.h"

#include <algorithm>

namespace paralens {
namespace {

template <class Value>
void addOnce(std::vector<Value>& values, const Value& value) {
    if (std::ranges::count(values, value) == 0) {
        values.push_back(value);
    }
}

/// Such as "mmn-small-lstm-on-i3d".
std::string nameFor(const ModelPlan& plan, const ModelRoster& roster) {
    std::string name(plan.architecture->name);
    if (const SettingTexts texts = plan.architecture->textsOf(plan.settings);
        texts.contains("text") && plan.settings.text != plan.architecture->defaults.text) {
        name += '-' + texts.at("text");
    }
    if (plan.features.name != roster.featuresNamed({}).name) {
        name += "-on-" + plan.features.name.model;
    }
    name = asciiLower(name);
    return roster.isFreeForRuns(name) ? name : name + "-trained";
}

ModelPlan modelPlan(const Project& project, const ModelRoster& roster, const ModelChoice& choice) {
    ModelPlan plan;
    if (const Architecture* named = architectureNamed(choice.model);
        named && !roster.hasFeaturesNamed(choice.model)) {
        plan = {named,
                roster.featuresNamed(choice.features),
                {},
                named->changed(named->defaults, choice.settings)};
        plan.name = nameFor(plan, roster);
    } else {
        // A model that was trained under a name of its own goes on as it was.
        const ResolvedModel known = roster.toTrain(choice.model);
        const Run* last = known.runs.empty() || known.runs.front().name.empty() ? nullptr : known.runs.data();
        if (!choice.features.empty()) {
            throw Error("The model " + inQuotes(known.name.model), "its features are given by its name",
                        "Name features only with an architecture, such as mmn-small");
        }
        plan.features = roster.featuresOf(known);
        plan.architecture = last != nullptr ? &architectureOf(*last) : &adapterArchitecture();
        plan.name = last != nullptr ? last->name : "";
        plan.settings = plan.architecture->changed(
            last != nullptr ? settingsOf(*last) : adapterSettingsFor(project, plan.features),
            choice.settings);
    }
    if (!choice.name.empty()) {
        requireWellFormed({choice.name});
        if (!roster.isFreeForRuns(choice.name)) {
            throw Error("The name " + inQuotes(choice.name), "another kind of model has it", "Give another");
        }
        plan.name = asciiLower(choice.name);
    }
    return plan;
}

void addGrid(ModelPlan& plan, const Grid& grid, const RewriteSetup& ofProject) {
    for (const std::string& name : grid.recipes) {
        const Recipe& recipe =
            recipeNamed(asciiLower(name) == kBestRecipe ? plan.architecture->bestRecipe : name);
        if (recipe.usesVariants()) {
            addOnce(plan.recipes, &recipe);
        }
    }
    std::vector<std::string> presets;
    for (const std::string& name :
         grid.generators.empty() ? std::vector{ofProject.settings.preset} : grid.generators) {
        addOnce<std::string>(presets, presetNamed(asciiLower(name)).name);
    }
    for (const std::string& preset : presets) {
        plan.generators.push_back({ofProject, concat(preset == ofProject.settings.preset ? "" : '+' + preset,
                                                     grid.approvedOnly ? "+approved" : "")});
        plan.generators.back().setup.settings.preset = preset;
    }
    checkSeedCount(grid.seeds.size());
    for (const std::uint64_t seed : grid.seeds) {
        addOnce(plan.seeds, seed);
    }
    plan.split = asciiLower(grid.split);
    plan.approvedOnly = grid.approvedOnly;
}

bool trainAlike(const ModelPlan& first, const ModelPlan& second) {
    return first.architecture == second.architecture && first.features.name == second.features.name &&
           first.split == second.split &&
           first.architecture->textsOf(first.settings) == second.architecture->textsOf(second.settings);
}

} // namespace

std::vector<ModelPlan> planOf(Workspace& workspace, const Experiment& experiment, std::uint64_t variantSeed) {
    const ModelRoster roster(workspace.project());
    RewriteSetup setup = rewriteSetupOf(workspace);
    setup.settings.seed = variantSeed;
    std::vector<ModelPlan> plans;
    for (const Grid& grid : experiment) {
        for (const ModelChoice& choice : grid.models) {
            ModelPlan plan = modelPlan(workspace.project(), roster, choice);
            addGrid(plan, grid, setup);
            if (const auto same = std::ranges::find(plans, plan.shownName(), &ModelPlan::shownName);
                same != plans.end() && !trainAlike(*same, plan)) {
                throw Error("The experiment",
                            "two of its models would be called " + inQuotes(plan.shownName()),
                            "Give each a name");
            }
            plans.push_back(std::move(plan));
        }
    }
    return plans;
}

} // namespace paralens
