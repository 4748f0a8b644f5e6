#pragma once

#include "models/architectures.h"
#include "workflows/models/roster.h"
#include "workflows/rewrite_setup.h"
#include "workflows/train.h"

namespace paralens {

/// One model of one grid, with every name looked up and every setting checked.
struct ModelPlan {
    const Architecture* architecture = nullptr;
    ResolvedModel features; ///< untrained
    std::string name;       ///< as Run::name
    TrainingSettings settings;

    struct Generator {
        RewriteSetup setup;
        std::string suffix; ///< of the recipes' names: what differs from the project's own variants
    };
    std::vector<Generator> generators;
    std::vector<const Recipe*> recipes; ///< all but base
    std::vector<std::uint64_t> seeds;
    std::string split;
    bool approvedOnly = false;
    bool trainsBase = true; ///< false in a shard that leaves it to another

    std::string shownName() const { return name.empty() ? features.name.model : name; }
    /// With the base of each seed.
    std::size_t cells() const {
        return seeds.size() * ((trainsBase ? 1 : 0) + generators.size() * recipes.size());
    }
};

/// Throws at the first fault, so that nothing is trained for an experiment that cannot be finished.
std::vector<ModelPlan> planOf(Workspace& workspace, const Experiment& experiment, std::uint64_t variantSeed);

/// What runExperiment does once it has the plans.
std::vector<TrainedRun> runPlans(Workspace& workspace, std::span<const ModelPlan> plans, Progress& progress,
                                 const TrainingWatcher& watcher = {});

} // namespace paralens
