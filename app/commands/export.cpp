#include "workflows/export.h"

#include "app/command.h"
#include "domain/text.h"

namespace paralens {
namespace {

struct ExportArguments {
    std::string project;
    std::string queries;
    std::string pack;
    std::string testSet;
    std::string split;
};

} // namespace

Command defineExport(CLI::App& app) {
    const auto arguments = std::make_shared<ExportArguments>();
    app.add_option("project", arguments->project, "The project's folder")->required();
    CLI::App* what = app.add_option_group("What to write");
    CLI::Option* queries =
        what->add_option("--queries", arguments->queries, "A frozen test set, in its dataset's own format");
    CLI::Option* pack =
        what->add_option("--training-pack", arguments->pack, "Variants, weights and attributes to train on");
    what->require_option(1);
    app.add_option("--set", arguments->testSet, "Default: the project's only test set")->needs(queries);
    app.add_option("--split", arguments->split, "Of the training pack; default: train")->needs(pack);
    return [arguments](const CommandContext& context) {
        Workspace workspace(context.engine, arguments->project);
        const ExportReport report =
            arguments->pack.empty()
                ? exportTestSet(workspace.project(), arguments->testSet, arguments->queries)
                : exportTrainingPack(workspace, arguments->split, arguments->pack, context.seed,
                                     context.progress);
        const std::vector<std::string> files(report.files.begin(), report.files.end());
        return CommandOutput{{{"files", files}, {"format", report.format}, {"entries", report.entries}},
                             concat("Wrote ", report.entries, " entries (", report.format, ") to ",
                                    joined(files, ", with a key in "), '\n')};
    };
}

} // namespace paralens
