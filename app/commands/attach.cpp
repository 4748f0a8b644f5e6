#include "app/command.h"
#include "app/commands/map_option.h"
#include "domain/text.h"
#include "external/worker_registry.h"
#include "workflows/models/worker_pool.h"

namespace paralens {
namespace {

struct AttachArguments {
    std::string name;
    WorkerCommand command;
    bool removes = false;
};

CommandOutput workersOutput() {
    CommandOutput output{{{"workers", Json::array()}}};
    std::vector<std::vector<std::string>> table{{"worker", "folder", "command"}};
    for (const auto& [name, command] : attachedWorkers()) {
        output.json["workers"].push_back({{"name", name},
                                          {"command", command.arguments},
                                          {"host", jsonOrNull(std::string_view(command.host))},
                                          {"folder", command.directory.string()},
                                          {"patience", command.patienceSeconds}});
        table.push_back({name, (command.host.empty() ? "" : command.host + ':') + command.directory.string(),
                         joined(command.arguments, " ")});
    }
    output.text = textTable(table);
    return output;
}

} // namespace

Command defineAttach(CLI::App& app) {
    const auto arguments = std::make_shared<AttachArguments>();
    CLI::Option* name =
        app.add_option("name", arguments->name, "What --model will call it; with none, lists the workers");
    CLI::Option* command =
        app.add_option("command", arguments->command.arguments, "After --: the program and its arguments");
    CLI::Option* remove =
        app.add_flag("--remove", arguments->removes, "Forget it")->needs(name)->excludes(command);
    app.add_option("--patience", arguments->command.patienceSeconds,
                   "Seconds of silence after which it counts as hung")
        ->check(CLI::Range(0.1, 1e6))
        ->capture_default_str()
        ->needs(command);
    CLI::Option* host = app.add_option("--ssh", arguments->command.host,
                                       "Start it on this host: HOST, USER@HOST or ssh://USER@HOST:PORT")
                            ->needs(command);
    app.add_option("--folder", arguments->command.directory,
                   "Where it runs. Default: this folder or, through ssh, your home there")
        ->needs(command);
    addMapOption(app, arguments->command.paths, "A folder of videos here, and where the host has it")
        ->needs(host);
    app.callback([=] {
        if (!name->empty() && command->empty() && remove->empty()) {
            throw CLI::RequiredError("The worker's command, after --,");
        }
    });
    return [arguments](const CommandContext& context) {
        if (arguments->removes) {
            detachWorker(arguments->name);
        }
        if (arguments->command.arguments.empty()) {
            return workersOutput();
        }
        const WorkerInfo info = attachTriedWorker(arguments->name, arguments->command, context.progress);
        return CommandOutput{{{"name", arguments->name},
                              {"model", info.name},
                              {"revision", info.revision},
                              {"gives", abilitiesOf(info)}},
                             concat("Attached ", inQuotes(arguments->name), ": ", info.name, ", which gives ",
                                    joined(abilitiesOf(info), ", "), ".\n")};
    };
}

} // namespace paralens
