#include "workflows/evaluate.h"

#include "app/command.h"
#include "domain/text.h"

namespace paralens {
namespace {

struct EvaluateArguments {
    std::string project;
    EvaluateRequest request;
};

std::string evaluationText(const Evaluation& evaluation) {
    std::vector<std::vector<std::string>> table{{"condition", "n"}};
    for (const auto& metric : evaluation.metrics.at("original")) {
        table.front().push_back(metric.first);
    }
    for (const auto& [condition, metrics] : evaluation.metrics) {
        table.push_back({condition, concat(condition == "original" ? evaluation.queries
                                                                   : evaluation.queriesWithVariants)});
        for (const std::string& name : std::span(table.front()).subspan(2)) {
            table.back().push_back(metrics.contains(name) ? fixed(metrics.at(name), 1) : "-");
        }
    }
    std::string text = concat(evaluation.model, " (", evaluation.recipe, ") on ", inQuotes(evaluation.split),
                              ": ", evaluation.videos, " videos at ", evaluation.sampling,
                              ". IoU >= threshold; tied ranks averaged.\n", textTable(table));
    if (evaluation.queriesWithVariants == 0) {
        text += "No query has variants yet. \"paralens rewrite --project\" makes them.\n";
    }
    if (evaluation.queriesSeenInTraining + evaluation.videosSeenInTraining > 0) {
        text += concat("Seen in training: ", evaluation.queriesSeenInTraining, " of the queries and ",
                       evaluation.videosSeenInTraining, " of the videos.\n");
    }
    for (const std::string& caveat : evaluation.caveats) {
        text += caveat + "\n";
    }
    return text;
}

} // namespace

Command defineEvaluate(CLI::App& app) {
    const auto arguments = std::make_shared<EvaluateArguments>();
    app.add_option("project", arguments->project, "The project's folder")->required();
    app.add_option("--model", arguments->request.model, "siglip or clip; default: the project's encoder");
    app.add_option("--recipe", arguments->request.recipe,
                   "A trained recipe, or untrained; default: the newest enhanced model");
    app.add_option("--split", arguments->request.split, "Default: test, else val, else all");
    return [arguments](const CommandContext& context) {
        Workspace workspace(context.engine, arguments->project);
        arguments->request.seed = context.seed;
        const Evaluation evaluation = evaluate(workspace, arguments->request, context.progress);
        return CommandOutput{{{"model", evaluation.model},
                              {"recipe", evaluation.recipe},
                              {"split", evaluation.split},
                              {"sampling", evaluation.sampling},
                              {"queries", evaluation.queries},
                              {"videos", evaluation.videos},
                              {"queries_with_variants", evaluation.queriesWithVariants},
                              {"queries_seen_in_training", evaluation.queriesSeenInTraining},
                              {"videos_seen_in_training", evaluation.videosSeenInTraining},
                              {"metrics", evaluation.metrics},
                              {"caveats", evaluation.caveats}},
                             evaluationText(evaluation)};
    };
}

} // namespace paralens
