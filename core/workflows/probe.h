#pragma once

#include "workflows/corpus.h"
#include "workflows/models/kept_models.h"
#include "workflows/probe_result.h"
#include "workflows/workspace.h"

namespace paralens {

/// Typed variants with the critics' scores, by their anchor's text and answer, and their own kind and text.
using ScoredVariants = std::map<std::tuple<std::string, std::string, VariantKind, std::string>, Variant>;

/// What a later probe on the same thread need not work out again.
struct ProbeMemory {
    ScoredVariants scoredVariants;
    KeptModels models;
};

struct ProbeRequest {
    Video video; ///< it need not be in the project
    Query query;
    std::uint64_t seed = 0;
    std::optional<ModelPair> models; ///< if none: the project's default model beside its base
    /// Where variants have yet to be made, this first gets the result for the original alone, and then one
    /// whenever more positives have passed the critics. Among many videos, it also gets the result before its
    /// ranks.
    std::function<void(ProbeResult)> onPartial;
    ProbeMemory* memory = nullptr;
    /// A test set's wording to show, even if the query's variants have changed since it was frozen.
    std::optional<Wording> focus;
};

/// Runs a query and its variants through the base and the enhanced model.
ProbeResult probe(Workspace& workspace, const Corpus& corpus, const ProbeRequest& request,
                  Progress& progress);

} // namespace paralens
