#include "workflows/models/roster.h"

#include "domain/error.h"
#include "domain/text.h"
#include "external/worker_registry.h"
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

const ModelRoster::Entry& ModelRoster::defaultEntry(std::initializer_list<ModelKind> fallbacks) const {
    for (const Run& run : std::views::reverse(m_runs)) {
        if (const Entry* entry = run.model.empty() ? m_entries.data() : find(run.model);
            entry != nullptr && entry->kind != ModelKind::Worker) {
            return *entry;
        }
    }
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
        add(entry.name, entry.kind == ModelKind::Worker ? kAsIs : kUntrained);
        std::ranges::for_each(m_runs, [&](const Run& run) { add(run.model, run.recipe); });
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
    const auto firstOf = [](const Run& each) {
        return each.firstSeedRunId != 0 ? each.firstSeedRunId : each.id;
    };
    std::vector<Run> seeds;
    std::ranges::copy_if(m_runs, std::back_inserter(seeds),
                         [&](const Run& each) { return firstOf(each) == firstOf(run); });
    return seeds;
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
    const std::vector<std::string> recipes = recipesOf(*entry);
    std::string recipe = asciiLower(name.recipe);
    if (recipe.empty()) {
        const auto enhanced = std::find_if(recipes.rbegin(), recipes.rend(), isEnhanced);
        recipe = enhanced != recipes.rend() ? *enhanced : recipes.back();
    } else if (entry->kind != ModelKind::Files) {
        recipe =
            recipe == kUntrained || recipe == kAsIs ? recipes.front() : std::string(recipeNamed(recipe).name);
    }
    if (std::ranges::count(recipes, recipe) == 0) {
        throw Error("The recipe " + inQuotes(name.recipe),
                    concat("it has not been ", entry->kind == ModelKind::Files ? "imported" : "trained",
                           " for ", entry->name, " in this project"),
                    "There is " + joined(recipes, ", "));
    }
    ResolvedModel model{
        .kind = entry->kind, .name = {entry->name, recipe}, .startsWorker = entry->startsWorker};
    std::ranges::copy_if(m_files, std::back_inserter(model.files), [&](const PredictionRun& run) {
        return ModelName{run.model, run.recipe} == model.name;
    });
    const auto newest = std::find_if(m_runs.rbegin(), m_runs.rend(), [&](const Run& run) {
        return run.model == model.modelOfRuns() && run.recipe == recipe;
    });
    if (newest != m_runs.rend() && entry->kind != ModelKind::Files) {
        model.runs = seedsWith(*newest);
    }
    return model;
}

ResolvedModel ModelRoster::toTrain(const std::string& model) const {
    return resolve({model.empty() ? defaultEntry({ModelKind::Features}).name : model});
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
    return {resolve({model.name.model, std::string(kUntrained)}).name, model.name};
}

void ModelRoster::requireUsableName(const ModelName& name, ModelKind kind) const {
    requireWellFormed(name);
    const Entry* entry = find(name.model);
    if (entry != nullptr ? entry->kind != kind : isEncoderFamily(name.model)) {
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
