#pragma once

#include "models/plugin/training_item.h"
#include "workflows/models/model_factory.h"
#include "workflows/rewrite_setup.h"

namespace paralens {

/// What one model learns from and is validated on. Of the project's splits, it has read only those two.
struct TrainingData {
    std::vector<Query> queries;
    std::vector<Video> videos;
    std::vector<TrainingItem> items; ///< one for each query
    bool usesLabels = true;

    TestSet validation; ///< originals only; empty under weak supervision, or with too few videos
    std::vector<Video> validationVideos;
    std::vector<std::string> heldOutVideos; ///< by name, if the project has no validation split

    std::string digest; ///< of all the above, and of the features
};

/// The part of trainingData that needs no network: all but the items and the digest.
TrainingData chosenData(Project& project, const ModelFactory& factory, const Architecture& architecture,
                        const std::string& split);

/// Indexes the videos that need it. The order is that of the content, so a file's order of rows changes
/// nothing. Without labels, each target is the untrained model's own top span.
TrainingData trainingData(Workspace& workspace, ModelFactory& factory, const Architecture& architecture,
                          const std::string& split);

/// Gives the items their variants, which are made if need be. Returns a digest of them.
std::string setVariants(Workspace& workspace, TrainingData& data, const RewriteSetup& setup,
                        bool approvedOnly, Progress& progress);

/// Gives each item the attributes that `guide` finds closest to its video.
void setAttributes(TrainingData& data, BaseModel& guide, Progress& progress);

} // namespace paralens
