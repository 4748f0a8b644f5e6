#pragma once

#include "models/model_setup.h"

#include <algorithm>

namespace paralens {

/// A kind of model that can be trained, at one size.
struct Architecture {
    std::string_view name;
    std::string_view summary; ///< what it is, and how it differs from the published model
    std::optional<Task> task; ///< that it is trained for; none if any will do
    std::unique_ptr<BaseModel> (*make)(ModelSetup);
    TrainingSettings defaults;
    std::vector<std::string_view> ownSettings; ///< besides those that all have
    std::string_view bestRecipe = "full";      ///< the winner on validation data
    bool isReduced = false;
    bool batchesByVideo = false;
    int minimumSteps = 0;            ///< a small project gets more epochs, to reach this many
    bool isWeaklySupervised = false; ///< it learns spans from captions, and must be shown none

    bool has(const SettingField& field) const;
    bool hasOwnTextSide() const { return std::ranges::count(ownSettings, "text") > 0; }
    /// Whether it reads the sentence encoder's tokens, and not the frozen encoder's embeddings.
    bool readsTokens() const { return hasOwnTextSide() || defaults.text == TextKind::Words; }
    /// `base`, with `changes`. Throws if one of them is not this architecture's, or out of range.
    TrainingSettings changed(TrainingSettings base, const SettingTexts& changes) const;
    /// All of its settings.
    SettingTexts textsOf(const TrainingSettings& settings) const;
};

/// For Architecture::make.
template <class Model>
std::unique_ptr<BaseModel> makeModel(ModelSetup setup) {
    return std::make_unique<Model>(std::move(setup));
}

/// The frozen encoder with an adapter. It goes by the name of the features that it reads.
const Architecture& adapterArchitecture();
/// The paper's base models.
std::span<const Architecture> architectures();
/// Null if there is none.
const Architecture* architectureNamed(std::string_view name);

} // namespace paralens
