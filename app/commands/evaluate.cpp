#include "workflows/evaluate.h"

#include "app/report_output.h"

namespace paralens {
namespace {

struct EvaluateArguments {
    std::string project;
    std::string model;
    std::string recipe;
    std::string against;
    std::string manifest;
    std::string folder;
    EvaluateRequest request;
};

CommandOutput remakeTable(const EvaluateArguments& arguments, Progress& progress) {
    Manifest manifest = readManifest(arguments.manifest);
    const Project project(arguments.project.empty() ? manifest.project
                                                    : std::filesystem::path(arguments.project));
    manifest.project = project.folder();
    const RobustnessTable table = tableOf(project, manifest, progress);
    const bool isSame = figuresDigestOf(table) == manifest.figuresDigest;
    CommandOutput output{{{"same_as_manifest", isSame}}, {}, !isSame};
    addTable(output, table, arguments.folder, &manifest);
    output.text += isSame ? "\nThese are the figures that the manifest records.\n"
                          : "\nThese figures differ from those that the manifest records.\n";
    return output;
}

CommandOutput evaluationOutput(const Evaluation& evaluation, const std::string& folder) {
    const RobustnessTable& table = evaluation.table;
    CommandOutput output{{{"model", evaluation.model.model},
                          {"recipe", evaluation.model.recipe},
                          {"split", evaluation.split},
                          {"test_set", evaluation.manifest.testSet},
                          {"sampling", jsonOrNull(evaluation.sampling)},
                          {"queries_with_variants", table.queriesWithRewrites},
                          {"queries_seen_in_training", evaluation.queriesSeenInTraining},
                          {"videos_seen_in_training", evaluation.videosSeenInTraining},
                          {"caveats", evaluation.caveats}}};
    addTable(output, table, folder, &evaluation.manifest);
    if (table.queriesWithRewrites == 0) {
        output.text += "\nThis set has no rewrites. \"paralens freeze\" makes one that has.\n";
    }
    return output;
}

} // namespace

Command defineEvaluate(CLI::App& app) {
    const auto arguments = std::make_shared<EvaluateArguments>();
    CLI::App* source = app.add_option_group("What to evaluate");
    source->add_option("project", arguments->project, "The project's folder");
    CLI::Option* manifest =
        source->add_option("--manifest", arguments->manifest, "Remake the table that this manifest records");
    source->require_option(1, 2);
    CLI::Option* split =
        app.add_option("--split", arguments->request.split, "Default: test, else val, else all");
    for (CLI::Option* option :
         {app.add_option("--model", arguments->model,
                         "NAME or NAME:RECIPE: a trained model, siglip, clip, a set of features, imported "
                         "predictions or a worker"),
          app.add_option("--recipe", arguments->recipe,
                         "A recipe, all, or untrained; default: the newest enhanced one"),
          app.add_option("--against", arguments->against, "The model to compare with; default: its own base"),
          app.add_option("--set", arguments->request.testSet, "A frozen test set, in place of a split")
              ->excludes(split),
          split}) {
        option->excludes(manifest);
    }
    addConventionOptions(app, arguments->request.conventions)->excludes(manifest);
    addResultsOption(app, arguments->folder);
    return [arguments](const CommandContext& context) {
        if (!arguments->manifest.empty()) {
            return remakeTable(*arguments, context.progress);
        }
        Workspace workspace(context.engine, arguments->project);
        EvaluateRequest& request = arguments->request;
        request.model = ModelName::parse(arguments->model, arguments->recipe);
        request.against = ModelName::parse(arguments->against);
        request.seed = context.seed;
        return evaluationOutput(evaluate(workspace, request, context.progress), arguments->folder);
    };
}

} // namespace paralens
