#include "workflows/models/roster.h"

#include "domain/error.h"
#include "domain/text.h"
#include "external/worker_registry.h"
#include "models/architectures.h"
#include "models/plugin/recipe.h"
#include "workflows/models/encoder.h"

#include <algorithm>
#include <ranges>

namespace paralens {
namespace {

bool isEnhanced(std::string_view recipe) {
    return recipe != kBaseRecipe.name && recipe != kUntrained && recipe != kAsIs;
}

} // namespace

ModelRoster::ModelRoster(const Project& project)
    : m_runs(project.runs()),
      m_files(project.predictionRuns()),
      m_logged(project.modelsWithLosses()),
      m_hasVideoFiles(project.hasVideoFiles()) {
    std::erase_if(m_files, [](const PredictionRun& run) { return !run.imported || run.withdrawn; });
    const auto add = [this](const std::string& name, ModelKind kind, bool startsWorker = false) {
        if (find(name) == nullptr) {
            m_entries.push_back({name, kind, startsWorker});
        }
    };
    add(encoderFamily(project.indexSettings().value_or(IndexSettings()).encoder), ModelKind::Encoder);
    for (const FeatureSet& set : project.featureSets()) {
        add(set.name, ModelKind::Features, hasWorkerForTexts(set));
    }
    for (const Run& run : m_runs) {
        if (!run.name.empty() && find(run.name) == nullptr) {
            m_entries.push_back({.name = run.name, .kind = ModelKind::Features, .isOfRuns = true});
        }
    }
    for (const PredictionRun& run : m_files) {
        add(run.model, ModelKind::Files);
    }
    for (const auto& entry : attachedWorkers()) {
        add(entry.first, ModelKind::Worker, true);
    }
    for (const ModelName& name : m_logged) {
        add(name.model, ModelKind::Files);
    }
}

const ModelRoster::Entry* ModelRoster::find(const std::string& name) const {
    const auto found = std::ranges::find(m_entries, asciiLower(name),
                                         [](const Entry& entry) { return asciiLower(entry.name); });
    return found != m_entries.end() ? &*found : nullptr;
}

const ModelRoster::Entry* ModelRoster::featuresEntryOf(const Run& run) const {
    return run.model.empty() ? m_entries.data() : find(run.model);
}

const ModelRoster::Entry* ModelRoster::entryOf(const Run& run) const {
    return run.name.empty() ? featuresEntryOf(run) : find(run.name);
}

const ModelRoster::Entry& ModelRoster::defaultEntry(std::initializer_list<ModelKind> fallbacks) const {
    for (const Run& run : std::views::reverse(m_runs)) {
        if (const Entry* features = featuresEntryOf(run);
            features != nullptr && features->kind != ModelKind::Worker) {
            return *entryOf(run);
        }
    }
    return ownEntry(fallbacks);
}

const ModelRoster::Entry& ModelRoster::ownEntry(std::initializer_list<ModelKind> fallbacks) const {
    for (const ModelKind kind : fallbacks) {
        if (const auto found = std::ranges::find(m_entries, kind, &Entry::kind);
            !m_hasVideoFiles && found != m_entries.end()) {
            return *found;
        }
    }
    return m_entries.front();
}

std::vector<std::string> ModelRoster::recipesOf(const Entry& entry) const {
    std::vector<std::string> recipes;
    const auto add = [&](const std::string& model, std::string_view recipe) {
        if (model == entry.name || (model.empty() && entry.kind == ModelKind::Encoder)) {
            std::erase(recipes, recipe);
            recipes.emplace_back(recipe);
        }
    };
    if (entry.kind != ModelKind::Files) {
        if (!entry.isOfRuns) {
            add(entry.name, entry.kind == ModelKind::Worker ? kAsIs : kUntrained);
        }
        std::ranges::for_each(
            m_runs, [&](const Run& run) { add(run.name.empty() ? run.model : run.name, run.recipe); });
    } else {
        std::ranges::for_each(m_logged, [&](const ModelName& name) { add(name.model, name.recipe); });
        std::ranges::for_each(m_files, [&](const PredictionRun& run) { add(run.model, run.recipe); });
    }
    return recipes;
}

std::vector<ModelName> ModelRoster::all() const {
    std::vector<ModelName> names;
    for (const Entry& entry : m_entries) {
        for (const std::string& recipe : recipesOf(entry)) {
            names.push_back({entry.name, recipe});
        }
    }
    return names;
}

std::vector<Run> ModelRoster::seedsWith(const Run& run) const {
    std::vector<Run> seeds;
    std::ranges::copy_if(m_runs, std::back_inserter(seeds),
                         [&](const Run& each) { return each.firstOfSeeds() == run.firstOfSeeds(); });
    return seeds;
}

std::string_view ModelRoster::bestRecipeOf(const Entry& entry) const {
    const auto last =
        std::find_if(m_runs.rbegin(), m_runs.rend(), [&](const Run& run) { return entryOf(run) == &entry; });
    const Architecture* named = last != m_runs.rend() ? architectureNamed(last->architecture) : nullptr;
    return (named != nullptr ? *named : adapterArchitecture()).bestRecipe;
}

std::string ModelRoster::recipeMeant(const Entry& entry, const std::string& asked) const {
    const std::vector<std::string> recipes = recipesOf(entry);
    std::string recipe = asciiLower(asked);
    if (recipe.empty()) {
        const auto enhanced = std::find_if(recipes.rbegin(), recipes.rend(), isEnhanced);
        return enhanced != recipes.rend() ? *enhanced : recipes.back();
    }
    const std::string stem = recipe.substr(0, recipe.find('+'));
    if (entry.kind != ModelKind::Files && (recipe == kUntrained || recipe == kAsIs)) {
        recipe = entry.isOfRuns ? recipe : recipes.front();
    } else if (entry.kind != ModelKind::Files) {
        recipe.replace(0, stem.size(), recipeNamed(stem == kBestRecipe ? bestRecipeOf(entry) : stem).name);
    }
    if (std::ranges::count(recipes, recipe) == 0) {
        throw Error("The recipe " + inQuotes(asked),
                    concat("it has not been ", entry.kind == ModelKind::Files ? "imported" : "trained",
                           " for ", entry.name, " in this project"),
                    "There is " + joined(recipes, ", "));
    }
    return recipe;
}

ResolvedModel ModelRoster::resolve(const ModelName& name) const {
    const Entry* entry =
        name.model.empty() ? &defaultEntry({ModelKind::Files, ModelKind::Features}) : find(name.model);
    if (entry == nullptr) {
        std::vector<std::string> names;
        std::ranges::transform(m_entries, std::back_inserter(names), &Entry::name);
        throw Error("The model " + inQuotes(name.model), "the project has none of that name",
                    "It has " + joined(names, ", "));
    }
    const std::string recipe = recipeMeant(*entry, name.recipe);
    ResolvedModel model{
        .kind = entry->kind, .name = {entry->name, recipe}, .startsWorker = entry->startsWorker};
    std::ranges::copy_if(m_files, std::back_inserter(model.files), [&](const PredictionRun& run) {
        return ModelName{run.model, run.recipe} == model.name;
    });
    const auto newest = std::find_if(m_runs.rbegin(), m_runs.rend(), [&](const Run& run) {
        return entryOf(run) == entry && run.recipe == recipe;
    });
    if (newest != m_runs.rend() && entry->kind != ModelKind::Files) {
        model.runs = seedsWith(*newest);
        const Entry* features = featuresEntryOf(*newest);
        model.kind = features != nullptr ? features->kind : ModelKind::Worker;
        model.startsWorker = features == nullptr || features->startsWorker;
    }
    return model;
}

ResolvedModel ModelRoster::leadingRecipeOf(const std::string& model) const {
    const ModelName usual = resolve({model}).name;
    const ModelName best{usual.model, std::string(bestRecipeOf(*find(usual.model)))};
    return resolve(std::ranges::count(all(), best) > 0 ? best : usual);
}

ResolvedModel ModelRoster::toTrain(const std::string& model) const {
    return resolve({model.empty() ? defaultEntry({ModelKind::Features}).name : model});
}

ResolvedModel ModelRoster::featuresNamed(const std::string& name) const {
    const Entry* entry = name.empty() ? &ownEntry({ModelKind::Features}) : find(name);
    if (entry == nullptr || entry->isOfRuns) {
        throw Error("The features " + inQuotes(name),
                    "the project has no encoder, features or worker of that name");
    }
    return resolve({entry->name, entry->kind == ModelKind::Files ? "" : std::string(kUntrained)});
}

bool ModelRoster::hasFeaturesNamed(const std::string& name) const {
    const Entry* entry = find(name);
    return entry != nullptr && !entry->isOfRuns && entry->kind != ModelKind::Files;
}

ResolvedModel ModelRoster::featuresOf(const ResolvedModel& model) const {
    return featuresNamed(model.kind == ModelKind::Encoder ? m_entries.front().name : model.modelOfRuns());
}

bool ModelRoster::isFreeForRuns(const std::string& name) const {
    const Entry* entry = find(name);
    return entry != nullptr ? entry->isOfRuns : !isEncoderFamily(name);
}

std::optional<ResolvedModel> ModelRoster::baseOf(const ResolvedModel& model) const {
    const ModelName name{model.name.model, std::string(kBaseRecipe.name)};
    if (model.kind == ModelKind::Files) {
        return model.name != name && std::ranges::count(all(), name) > 0 ? std::optional(resolve(name))
                                                                         : std::nullopt;
    }
    const auto base =
        std::ranges::find(m_runs, model.runs.empty() ? 0 : model.runs.front().baseRunId, &Run::id);
    return base != m_runs.end()
               ? std::optional(ResolvedModel{model.kind, name, seedsWith(*base), {}, model.startsWorker})
               : std::nullopt;
}

ResolvedModel ModelRoster::resolveBeside(const ModelName& name, const ResolvedModel& enhanced) const {
    ResolvedModel resolved = resolve(name);
    const std::optional<ResolvedModel> own = baseOf(enhanced);
    return own && own->name == resolved.name ? *own : resolved;
}

ModelPair ModelRoster::pairFor(const ModelName& name) const {
    const ResolvedModel model = resolve(name);
    if (const std::optional<ResolvedModel> base = baseOf(model)) {
        return {base->name, model.name};
    }
    if (model.kind == ModelKind::Files || !isEnhanced(model.name.recipe)) {
        return {model.name};
    }
    return {featuresOf(model).name, model.name};
}

void ModelRoster::requireUsableName(const ModelName& name, ModelKind kind) const {
    requireWellFormed(name);
    const Entry* entry = find(name.model);
    if (entry != nullptr ? entry->kind != kind || entry->isOfRuns : isEncoderFamily(name.model)) {
        throw Error("The name " + inQuotes(name.model), "another kind of model has it", "Give another");
    }
}

ModelName ModelRoster::nameForImport(const ModelName& name, bool hasPredictions) const {
    const Entry* entry = find(name.model);
    requireUsableName(name, !hasPredictions && entry != nullptr && entry->kind == ModelKind::Worker
                                ? ModelKind::Worker
                                : ModelKind::Files);
    return {entry != nullptr ? entry->name : name.model,
            name.recipe.empty() ? std::string(kAsIs) : asciiLower(name.recipe)};
}

void requireWellFormed(const ModelName& name) {
    const auto isFit = [](const std::string& text) {
        return text.size() <= 100 && text == simplified(text) && text.find(':') == std::string::npos;
    };
    if (name.model.empty() || !isFit(name.model) || !isFit(name.recipe)) {
        throw Error("The name " + inQuotes(name.label()),
                    "a model needs a name of up to 100 bytes, without a colon");
    }
}

} // namespace paralens
