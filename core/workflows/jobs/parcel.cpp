#include "workflows/jobs/parcel.h"

#include "files/files.h"
#include "store/project_jobs.h"
#include "workflows/models/model_factory.h"
#include "workflows/models/runs.h"
#include "workflows/training/run_shelf.h"

namespace paralens {

void storeFeaturesAndVariants(Workspace& workspace, const Job& job, const Parcel& parcel) {
    Project& project = workspace.project();
    const Workspace::Features stored = job.featuresIn(workspace, parcel.compute.precision);
    for (const auto& [video, frames] : parcel.features) {
        if (!stored.has(video)) {
            stored.save(video, frames);
        }
    }
    project.atomically([&] {
        for (const auto& [anchor, madeBy, set] : parcel.variants) {
            project.addVariantSet(anchor, madeBy, set);
        }
        if (!parcel.features.empty() || !parcel.variants.empty()) {
            ProjectJobs::addMergedPrecision(project, parcel.compute.precisionName());
        }
    });
}

std::int64_t storeRun(Project& project, const CarriedRun& carried, std::int64_t baseRunId) {
    RunShelf shelf(project);
    Run run = carried.run;
    run.id = 0;
    run.baseRunId = baseRunId;
    run.checkpoint = digestOf(carried.weights) + ".safetensors";
    writeOwnFile(checkpointFile(project, run), carried.weights);
    readCheckpoint(project, run); // junk must not pass for a finished training
    return shelf.shelve(run, [&] { return carried.details; }).id;
}

} // namespace paralens
