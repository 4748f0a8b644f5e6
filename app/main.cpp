#include "app/report_output.h"
#include "app/terminal_progress.h"
#include "app/window.h"
#include "domain/error.h"
#include "workflows/jobs/doctor.h"

#include <QGuiApplication>

#include <clocale>

namespace paralens {
namespace {

constexpr int kMisused = 2;
/// Its --device and --precision are for the nodes, and need not suit the machine that it runs on.
constexpr const char* kSubmit = "submit";

struct CommandEntry {
    const char* name;
    const char* summary;
    Command (*define)(CLI::App&);
};
constexpr std::array kCommands{
    CommandEntry{"probe", "Run a sentence and its variants on a video", defineProbe},
    CommandEntry{"rewrite", "Make the variants of a sentence, or of a project's queries", defineRewrite},
    CommandEntry{"import", "Add videos, features, queries, variants or predictions to a project",
                 defineImport},
    CommandEntry{"index", "Encode the frames of a project's videos", defineIndex},
    CommandEntry{"train", "Train the enhanced model, and the base beside it", defineTrain},
    CommandEntry{"pack", "Write each reviewer's share of the variants, with clips", definePack},
    CommandEntry{"merge", "Take in reviewers' votes or spreadsheets, or a job's results", defineMerge},
    CommandEntry{"agreement", "Say how far reviewers agree, with each other and with the critics",
                 defineAgreement},
    CommandEntry{"freeze", "Fix a split's variants as a named test set", defineFreeze},
    CommandEntry{"export", "Write a test set in its dataset's format, or a training pack", defineExport},
    CommandEntry{"attach", "Name a command that runs your own model live", defineAttach},
    CommandEntry{"evaluate", "Make a model's robustness table", defineEvaluate},
    CommandEntry{"demo", "Pack a tour into a movable bundle, or an HTML report", defineDemo},
    CommandEntry{"score", "Score a file of predictions against a dataset, with no project", defineScore},
    CommandEntry{"pack-job", "Pack indexing, rewriting or training for another machine", definePackJob},
    CommandEntry{"run", "Run a packed job, or one shard of it", defineRun},
    CommandEntry{kSubmit, "Run a job's unfinished shards as a Slurm job array", defineSubmit},
    CommandEntry{"status", "Say which parts of a job are left", defineStatus},
    CommandEntry{"doctor", "Say what the program finds on this machine", defineDoctor},
    CommandEntry{"models", "List the pretrained models, or fetch them", defineModels}};

CommandOutput runCommand(const Command& command, const CommonOptions& options, Compute compute) {
    Engine engine(compute, ModelLibrary(options.modelsFolder));
    TerminalProgress terminal;
    return command({engine, terminal.progress(), options.seed, options});
}

int run(int argc, char** argv) {
    CLI::App app(
        "Does a video-language model understand a sentence, or only its wording?\n"
        "With no command, opens the window.",
        "paralens");
    app.set_version_flag("--version", PARALENS_VERSION);
    app.require_subcommand(0, 1);
    CommonOptions options;
    options.addTo(app);
    std::vector<std::string> paths;
    app.add_option("paths", paths, "A project folder, or videos and query files for a new project")
        ->check(CLI::ExistingPath);
    std::map<const CLI::App*, Command> commands;
    for (const CommandEntry& entry : kCommands) {
        CLI::App* subcommand = app.add_subcommand(entry.name, entry.summary);
        commands[subcommand] = entry.define(*subcommand);
        options.addTo(*subcommand);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kMisused;
    }
    if (app.get_subcommands().empty()) {
        if (runsFromArchive()) {
            throw Error("The window", "the archive holds only the commands", "Try --help");
        }
        return runWindow(argv[0], options, paths);
    }

    const CLI::App& chosen = *app.get_subcommands().front();
    const CLI::Option* results = chosen.get_option_no_throw(kResultsOption);
    // Qt would take arguments of its own from among a worker's. Figures need fonts, but no display.
    std::array<std::string, 3> words{argv[0], "-platform", "offscreen"};
    std::array forQt{words[0].data(), words[1].data(), words[2].data()};
    int count = forQt.size();
    const std::unique_ptr<QCoreApplication> application =
        results != nullptr && !results->empty() ? std::make_unique<QGuiApplication>(count, forQt.data())
                                                : std::make_unique<QCoreApplication>(count, forQt.data());
    std::setlocale(LC_NUMERIC, "C"); // the application object adopts the user's decimal comma
    const Compute compute = chosen.get_name() == kSubmit ? Compute() : options.compute();
    return print(runCommand(commands.at(&chosen), options, compute), options);
}

} // namespace

Compute CommonOptions::compute() const {
    const Device chosenDevice = device == "cuda" ? Device::Cuda : Device::Cpu;
    return chooseCompute(device == "auto" ? std::nullopt : std::optional(chosenDevice),
                         precisionNamed(precision));
}

} // namespace paralens

int main(int argc, char** argv) {
    try {
        return paralens::run(argc, argv);
    } catch (const std::exception& error) {
        return paralens::printFailure(error);
    }
}
