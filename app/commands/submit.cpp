#include "app/command.h"
#include "app/commands/site_options.h"
#include "domain/text.h"
#include "external/shell.h"
#include "workflows/jobs/submission.h"

namespace paralens {
namespace {

struct SubmitArguments {
    SiteOptions site;
    SubmitRequest request;
    std::map<std::string, std::string> namedOptions;
    bool isDryRun = false;
};

SubmitRequest submitRequestOf(const SubmitArguments& arguments, const CommonOptions& common) {
    SubmitRequest request = arguments.request;
    for (const auto& [name, value] : arguments.namedOptions) {
        if (!value.empty()) {
            request.slurmOptions.insert(request.slurmOptions.begin(), concat(name, '=', value));
        }
    }
    // A node whose GPU is broken should fail, and not spend its hours on the processor.
    const bool needsGpu = common.device == "auto" && asksForGpu(request.slurmOptions);
    std::vector<std::string>& words = request.runOptions;
    words = {"--device", needsGpu ? "cuda" : common.device, "--precision", common.precision};
    if (!common.modelsFolder.empty()) {
        words.insert(words.end(), {"--models", std::filesystem::absolute(common.modelsFolder).string()});
    }
    const JobSite site = arguments.site.anchored();
    for (const auto& [here, there] : site.paths) {
        words.insert(words.end(), {"--map", here.string(), there.string()});
    }
    if (!site.endpointUrl.empty()) {
        words.insert(words.end(), {"--endpoint", site.endpointUrl});
    }
    return request;
}

std::string listOfShards(const std::set<int>& shards) {
    std::vector<std::string> numbers(shards.size());
    std::ranges::transform(shards, numbers.begin(), concat<int>);
    return joined(numbers, ", ");
}

} // namespace

Command defineSubmit(CLI::App& app) {
    const auto arguments = std::make_shared<SubmitArguments>();
    SubmitRequest& request = arguments->request;
    arguments->site.addTo(app);
    app.add_option("--shards", request.shards, "How many tasks share the job")
        ->check(CLI::Range(1, kMostShards))
        ->capture_default_str();
    app.add_option("--at-once", request.mostAtOnce, "How many of them may run at a time")
        ->check(CLI::Range(1, kMostShards));
    app.add_flag("--dry-run", arguments->isDryRun, "Print the command and the script, and submit nothing");
    for (const char* name :
         {"--partition", "--account", "--gres", "--gpus", "--cpus-per-task", "--mem", "--time"}) {
        app.add_option(name, arguments->namedOptions[name], "As for sbatch")->group("For each shard");
    }
    app.add_option("sbatch-options", request.slurmOptions, "After --: any other options of sbatch");
    return [arguments](const CommandContext& context) {
        const auto [array, active] = submissionOf(
            JobFolder(arguments->site.job), submitRequestOf(*arguments, context.options), context.progress);
        CommandOutput output{{{"submitted", Json::array()}, {"active", active}, {"slurm_job", nullptr}}};
        if (!active.empty()) {
            output.text = concat("Slurm has these shards already: ", listOfShards(active), ".\n");
        }
        if (array.tasks.empty()) {
            output.text +=
                active.empty() ? "The job is finished. Copy its results back, and merge them.\n" : "";
            return output;
        }
        output.json["command"] = array.sbatchCommand();
        output.json["script"] = array.script();
        if (arguments->isDryRun) {
            output.text +=
                concat(shellLine(array.sbatchCommand()), " <<'SCRIPT'\n", array.script(), "SCRIPT\n");
            return output;
        }
        const std::string number = array.submit(context.progress);
        output.json["submitted"] = array.tasks;
        output.json["slurm_job"] = number;
        output.text +=
            concat("Submitted as Slurm's job ", number, ": shards ", listOfShards(array.tasks), " of ",
                   array.shardCount, ". Their logs go to ", (array.folder / "logs").string(), ".\n");
        return output;
    };
}

} // namespace paralens
