#include "workflows/jobs/pack_job.h"

#include "app/command.h"
#include "app/commands/grid_options.h"
#include "app/commands/map_option.h"
#include "domain/text.h"

namespace paralens {

Command definePackJob(CLI::App& app) {
    const auto project = std::make_shared<std::string>();
    const auto request = std::make_shared<JobRequest>();
    app.add_option("project", *project, "The project's folder")->required();
    app.add_option("job", request->folder, "A new folder for the job")->required();
    app.add_flag("--index", request->indexes, "Index the videos that are not indexed yet");
    app.add_flag("--rewrite", request->rewrites, "Rewrite the queries that have no variants yet");
    CLI::Option* split =
        app.add_option("--rewrite-split", request->rewriteSplit, "The same, for one split alone");
    CLI::Option* train =
        app.add_flag("--train")->description("Train as \"train\" would. Any of its options implies this");
    addMapOption(app, request->paths,
                 "A folder of videos or models here, and where the server has it. All others are copied");
    const auto grid = std::make_shared<GridOptions>(app);
    app.callback([=] {
        request->rewrites = request->rewrites || !split->empty();
        if (!request->indexes && !request->rewrites && train->empty() && !grid->areGiven()) {
            throw CLI::RequiredError("One of --index, --rewrite and --train");
        }
    });
    return [=](const CommandContext& context) {
        request->seed = context.seed;
        if (!train->empty() || grid->areGiven()) {
            request->experiment = grid->experiment(context.seed);
        }
        Workspace workspace(context.engine, *project);
        const PackedJob job = packJob(workspace, *request, context.progress);
        return CommandOutput{
            {{"folder", request->folder.string()},
             {"parts", job.parts},
             {"videos", job.videos},
             {"queries", job.queries},
             {"trainings", job.trainings},
             {"copied_videos", job.copiedVideos},
             {"bytes", job.bytes}},
            concat("Packed ", request->folder.string(), ", of ",
                   fixed(static_cast<double>(job.bytes) / 1e6, 1), " MB. Parts: ", job.parts,
                   ".\nVideos to index: ", job.videos, " (", job.copiedVideos,
                   " copied). Queries to rewrite: ", job.queries, ". Trainings: ", job.trainings, ".\n")};
    };
}

} // namespace paralens
