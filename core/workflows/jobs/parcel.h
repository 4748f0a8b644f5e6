#pragma once

#include "workflows/jobs/job.h"

namespace paralens {

struct CarriedFeatures {
    Video video;
    Matrix frames;
};

struct CarriedVariants {
    Anchor anchor;
    std::string madeBy;
    VariantSet set; ///< as it is stored, before any sifting
};

struct CarriedRun {
    Run run;
    RunDetails details;
    std::string weights;
};

/// Finished work on its way between projects: a part's result, or some of a job's inputs.
struct Parcel {
    std::string jobId; ///< empty in an input
    std::size_t part = 0;
    Compute compute;
    std::vector<CarriedFeatures> features;
    std::vector<CarriedVariants> variants;
    std::optional<CarriedRun> training;
    std::vector<std::string> failures; ///< of videos that cannot be decoded
};

/// Stores what the project lacks of a parcel's features and variants.
void storeFeaturesAndVariants(Workspace& workspace, const Job& job, const Parcel& parcel);
/// Stores it as `train` would have, and returns its id.
std::int64_t storeRun(Project& project, const CarriedRun& carried, std::int64_t baseRunId);

} // namespace paralens
