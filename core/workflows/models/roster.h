#pragma once

#include "store/project.h"

namespace paralens {

enum class ModelKind {
    Encoder,  ///< the project's SigLIP or CLIP, on its videos' frames
    Features, ///< a set of imported features, with a text encoder
    Files,    ///< somebody's imported predictions
    Worker    ///< somebody's live process
};

/// In place of a recipe: one of our models before any training, and an outside model as its owner gave it.
inline constexpr std::string_view kUntrained = "untrained";
inline constexpr std::string_view kAsIs = "as-is";

/// One recipe of one model, with what is stored of it.
struct ResolvedModel {
    ModelKind kind = ModelKind::Encoder;
    ModelName name;
    std::vector<Run> runs;            ///< one for each seed; none if it is not trained here
    std::vector<PredictionRun> files; ///< on any test set, oldest first
    bool startsWorker = false;

    std::string label() const { return name.recipe == kAsIs ? name.model : name.label(); }
    /// What Run::model calls it.
    std::string modelOfRuns() const {
        return !runs.empty() ? runs.front().model : kind == ModelKind::Encoder ? std::string() : name.model;
    }
};

/// What the four views compare.
struct ModelPair {
    ModelName base;
    std::optional<ModelName> enhanced;
    bool operator==(const ModelPair&) const = default;
};

/// The models that a project can show, as they stand when this is made. It loads and starts none of them.
class ModelRoster {
public:
    explicit ModelRoster(const Project& project);

    /// Each recipe of each model.
    std::vector<ModelName> all() const;
    /// Without a model: the one trained last, else the first that has something to work on; never a worker.
    /// Without a recipe: the newest enhanced one, else "base", else the model untrained.
    ResolvedModel resolve(const ModelName& name) const;
    /// Its best recipe if it has that, and else as resolve chooses.
    ResolvedModel leadingRecipeOf(const std::string& model) const;
    /// As resolve, but the default is never imported predictions.
    ResolvedModel toTrain(const std::string& model) const;
    /// The encoder, features or worker of that name, untrained. With no name, the project's own.
    ResolvedModel featuresNamed(const std::string& name) const;
    bool hasFeaturesNamed(const std::string& name) const;
    /// What the model reads, untrained.
    ResolvedModel featuresOf(const ResolvedModel& model) const;
    /// Whether trained models may go by the name.
    bool isFreeForRuns(const std::string& name) const;
    /// The same model without the plug-in, trained or imported beside it.
    std::optional<ResolvedModel> baseOf(const ResolvedModel& model) const;
    /// As resolve, but `enhanced`'s own base where "base" could mean several.
    ResolvedModel resolveBeside(const ModelName& name, const ResolvedModel& enhanced) const;
    /// The model beside its base or, if it is not enhanced, alone.
    ModelPair pairFor(const ModelName& name) const;

    /// Throws if the name is unfit, or belongs to a model of another kind.
    void requireUsableName(const ModelName& name, ModelKind kind) const;
    /// As it is to be stored. A log of losses may be a worker's too.
    ModelName nameForImport(const ModelName& name, bool hasPredictions) const;

private:
    struct Entry {
        std::string name;
        ModelKind kind;
        bool startsWorker = false;
        bool isOfRuns = false; ///< a name of trained models, whose features have another
    };
    const Entry* find(const std::string& name) const;
    const Entry* featuresEntryOf(const Run& run) const;
    const Entry* entryOf(const Run& run) const;
    /// The encoder or, in a project without video files, the first of `fallbacks` that it has.
    const Entry& ownEntry(std::initializer_list<ModelKind> fallbacks) const;
    /// That of the last training, else ownEntry.
    const Entry& defaultEntry(std::initializer_list<ModelKind> fallbacks) const;
    std::string_view bestRecipeOf(const Entry& entry) const;
    /// As it is stored.
    std::string recipeMeant(const Entry& entry, const std::string& asked) const;
    /// Newest last.
    std::vector<std::string> recipesOf(const Entry& entry) const;
    std::vector<Run> seedsWith(const Run& run) const;

    std::vector<Entry> m_entries;
    std::vector<Run> m_runs;
    std::vector<PredictionRun> m_files;
    std::vector<ModelName> m_logged;
    bool m_hasVideoFiles;
};

/// Throws unless it can name a model.
void requireWellFormed(const ModelName& name);

} // namespace paralens
