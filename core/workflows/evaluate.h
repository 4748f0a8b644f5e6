#pragma once

#include "workflows/evaluation/manifest.h"
#include "workflows/models/roster.h"
#include "workflows/workspace.h"

namespace paralens {

/// In place of a recipe: all that the model has, each beside the base. The default one comes first.
inline constexpr std::string_view kAllRecipes = "all";

struct EvaluateRequest {
    /// Each part that is empty is chosen as ModelRoster::resolve does.
    ModelName model;
    /// If its model is empty: the same model without the plug-in, if there is one.
    ModelName against;
    /// If empty: the set that imported predictions were made on, or else the split with the variants that it
    /// has.
    std::string testSet;
    /// If empty: "test", else "val", else all imported queries.
    std::string split;
    Conventions conventions;
    std::uint64_t seed = 0; ///< of the generated variants, and of the resampling
};

struct Evaluation {
    ModelName model;
    std::string split;
    std::string sampling; ///< empty for a model that reads videos itself
    int queriesSeenInTraining = 0;
    int videosSeenInTraining = 0;
    std::vector<std::string> caveats; ///< they are among the table's notes too
    Manifest manifest;
    RobustnessTable table;
};

/// The enhanced model against the base or, if there is none, the base alone.
inline EvaluateRequest withModels(EvaluateRequest request, const ModelPair& models) {
    request.model = models.enhanced.value_or(models.base);
    request.against = models.enhanced ? models.base : ModelName();
    return request;
}

/// A query with options is scored as a question, one with a span as grounding, and any other as retrieval
/// among the set's videos. It makes no variants. Predictions are stored, so nothing is computed twice.
Evaluation evaluate(Workspace& workspace, const EvaluateRequest& request, Progress& progress);

} // namespace paralens
