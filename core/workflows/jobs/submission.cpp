#include "workflows/jobs/submission.h"

#include "domain/error.h"
#include "domain/text.h"
#include "external/shell.h"
#include "files/files.h"
#include "workflows/jobs/doctor.h"

namespace paralens {

Submission submissionOf(const JobFolder& folder, const SubmitRequest& request, Progress& progress) {
    const std::filesystem::path& place = folder.layout().folder;
    // The name is all that a later submission has to know this one by.
    const std::string stem = concat("paralens-", digestOf(folder.id() + place.string()).substr(0, 8), "-of-");
    Submission submission{{.name = concat(stem, request.shards),
                           .folder = place,
                           .command = {ownProgram().string(), "run", place.string()},
                           .shardCount = request.shards,
                           .mostAtOnce = request.mostAtOnce,
                           .options = request.slurmOptions}};
    SlurmArray& array = submission.array;
    array.command.insert(array.command.end(), request.runOptions.begin(), request.runOptions.end());
    // The queue is read before the results, so that a shard which ends in between is not taken for failed.
    if (!programNamed("squeue").empty()) {
        for (const auto& [name, tasks] : activeSlurmTasks(progress)) {
            if (name == array.name) {
                submission.active = tasks;
            } else if (name.starts_with(stem)) {
                throw Error("The job",
                            concat("Slurm has it already, in ", name.substr(stem.size()), " shards"),
                            "Give that number, or cancel those first");
            }
        }
    }
    for (const std::size_t part : folder.unfinishedParts(progress)) {
        if (const int shard = Shard::numberHolding(part, request.shards);
            !submission.active.contains(shard)) {
            array.tasks.insert(shard);
        }
    }
    return submission;
}

} // namespace paralens
