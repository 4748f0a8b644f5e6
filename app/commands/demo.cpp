#include "app/command.h"
#include "demo/bundle.h"
#include "demo/report.h"
#include "domain/text.h"

namespace paralens {
namespace {

struct DemoArguments {
    std::string project;
    std::string tour;
    std::string bundle;
    std::string report;
    bool hasWeights = false;
    std::string model;
    std::string against;
    std::string testSet;
};

} // namespace

Command defineDemo(CLI::App& app) {
    const auto arguments = std::make_shared<DemoArguments>();
    app.add_option("project", arguments->project, "The project's folder")->required();
    CLI::App* what = app.add_option_group("What to write");
    CLI::Option* bundle =
        what->add_option("--bundle", arguments->bundle, "A .pldemo file, which the window presents");
    what->add_option("--report", arguments->report, "One HTML file that needs nothing else");
    what->require_option(1, 2);
    app.add_flag("--weights", arguments->hasWeights, "Put the pretrained networks in the bundle")
        ->needs(bundle);
    app.add_option("--tour", arguments->tour, "Default: the project's first");
    CLI::Option* model =
        app.add_option("--model", arguments->model, "NAME or NAME:RECIPE; default: the one trained last");
    app.add_option("--against", arguments->against, "The model to show as the base; default: its own")
        ->needs(model);
    app.add_option("--set", arguments->testSet, "The frozen test set of the table; default: as in evaluate");
    return [arguments](const CommandContext& context) {
        Workspace workspace(context.engine, arguments->project);
        const Demo demo = recordDemo(workspace, tourNamed(workspace.project().folder(), arguments->tour),
                                     {.model = ModelName::parse(arguments->model),
                                      .against = ModelName::parse(arguments->against),
                                      .testSet = arguments->testSet,
                                      .seed = context.seed},
                                     context.progress);
        std::vector<std::string> files;
        if (!arguments->bundle.empty()) {
            files.push_back(bundleFileFor(arguments->bundle).string());
            writeBundle(demo, files.back(), arguments->hasWeights ? &context.engine.library() : nullptr,
                        context.progress);
        }
        if (!arguments->report.empty()) {
            writeReport(demo, files.emplace_back(arguments->report), context.progress);
        }
        std::string text = concat("Wrote ", demo.cases.size(), " cases to ", joined(files, " and "), ".\n");
        text += arguments->bundle.empty() ? "" : whatRunsLive(demo, arguments->hasWeights) + '\n';
        text += demo.table ? "" : "There is no table. " + demo.whyNoTable + '\n';
        return CommandOutput{{{"files", files},
                              {"cases", demo.cases.size()},
                              {"table", demo.table.has_value()},
                              {"runs_live", demo.live.has_value()},
                              {"weights", demo.live && arguments->hasWeights}},
                             text};
    };
}

} // namespace paralens
