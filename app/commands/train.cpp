#include "workflows/train.h"

#include "app/command.h"
#include "domain/text.h"

namespace paralens {
namespace {

struct TrainArguments {
    std::string project;
    TrainRequest request;
};

} // namespace

Command defineTrain(CLI::App& app) {
    const auto arguments = std::make_shared<TrainArguments>();
    app.add_option("project", arguments->project, "The project's folder")->required();
    app.add_option("--model", arguments->request.model,
                   "siglip, clip, a set of features, or a worker that gives embeddings");
    app.add_option("--recipe", arguments->request.recipe,
                   "base, augment, full, or best (the default, which is full)");
    app.add_option("--split", arguments->request.split,
                   "Default: train, or the typed sentences if there is none");
    app.add_option("--learning-rate", arguments->request.learningRate,
                   "Default: 1e-4, or 1e-3 for a projection")
        ->check(CLI::Range(1e-8, 1.0));
    app.add_option("--seeds", arguments->request.seeds, "How many, counted from --seed (default 1)")
        ->check(CLI::Range(1, 100));
    return [arguments](const CommandContext& context) {
        Workspace workspace(context.engine, arguments->project);
        arguments->request.seed = context.seed;
        CommandOutput output;
        std::vector<std::vector<std::string>> table{
            {"recipe", "seed", "queries", "targets", "epochs", "first loss", "last loss"}};
        for (const auto& [run, losses] : trainProject(workspace, arguments->request, context.progress)) {
            output.json["runs"].push_back({{"recipe", run.recipe},
                                           {"seed", run.seed},
                                           {"queries", run.queries},
                                           {"used_labels", run.usedLabels},
                                           {"checkpoint", run.checkpoint},
                                           {"epoch_losses", losses}});
            table.push_back({run.recipe, concat(run.seed), concat(run.queries),
                             run.usedLabels ? "labels" : "own top span", concat(losses.size()),
                             fixed(losses.front(), 3), fixed(losses.back(), 3)});
        }
        output.text = textTable(table);
        return output;
    };
}

} // namespace paralens
