#include "workflows/score.h"

#include "app/report_output.h"

namespace paralens {
namespace {

struct ScoreArguments {
    std::string folder;
    ScoreRequest request;
};

} // namespace

Command defineScore(CLI::App& app) {
    const auto arguments = std::make_shared<ScoreArguments>();
    ScoreRequest& request = arguments->request;
    app.add_option("--truth", request.truth,
                   "A dataset's queries; also a file of lengths, or a list of the ids to score")
        ->required();
    app.add_option("--predictions", request.predictions, "One file for each seed")->required();
    app.add_option("--against", request.against, "The same, of a model to compare with");
    app.add_option("--split", request.split, "Only the queries that the file puts in this split");
    addColumnOption(app, request.columns);
    addConventionOptions(app, request.conventions);
    addResultsOption(app, arguments->folder);
    return [arguments](const CommandContext& context) {
        arguments->request.seed = context.seed;
        const ScoreReport report = scoreFiles(arguments->request, context.progress);
        CommandOutput output;
        addTable(output, report.table, arguments->folder, nullptr);
        output.json["metrics"] = Json(output.json["metrics"]["original"]);
        output.json["missing"] = report.table.rows.front().missing;
        output.text += report.notes.empty() ? "" : "\n";
        addNotes(output, "rows_noted", report.notes, 3);
        return output;
    };
}

} // namespace paralens
