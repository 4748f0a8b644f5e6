#include "app/command.h"
#include "app/commands/site_options.h"
#include "domain/text.h"
#include "workflows/jobs/shard.h"

namespace paralens {

Command defineRun(CLI::App& app) {
    const auto options = std::make_shared<SiteOptions>();
    const auto shard = std::make_shared<std::string>("1/1");
    options->addTo(app);
    app.add_option("--shard", *shard, "Only share I of N, counted from 1")
        ->type_name("I/N")
        ->check([](const std::string& text) {
            return Shard::named(text) ? "" : concat("it must be I/N, with 1 <= I <= N <= ", kMostShards);
        });
    return [options, shard](const CommandContext& context) {
        const ShardReport report =
            runShard(context.engine, JobFolder(options->job), Shard::named(*shard).value(),
                     options->anchored(), context.progress);
        const Compute& compute = context.engine.compute();
        const std::size_t done = report.parts - report.wereFinished - report.failures.size();
        std::string text =
            concat("Shard ", *shard, " ran on ", compute.deviceName(), ", in ", compute.precisionName(),
                   ". Parts: ", report.parts, ". Done now: ", done, ". Found done: ", report.wereFinished,
                   ". Failed: ", report.failures.size(), ".\n");
        for (const std::string& failure : report.failures) {
            text += failure + '\n';
        }
        return CommandOutput{{{"shard", *shard},
                              {"device", compute.deviceName()},
                              {"precision", compute.precisionName()},
                              {"parts", report.parts},
                              {"done", done},
                              {"were_finished", report.wereFinished},
                              {"for_others", report.forOthers},
                              {"failures", report.failures}},
                             text,
                             !report.failures.empty()};
    };
}

} // namespace paralens
