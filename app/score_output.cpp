#include "app/score_output.h"

#include "app/report_output.h"

namespace paralens {

void addScoreOptions(CLI::App& app, ScoreRequest& request) {
    app.add_option("--truth", request.truth,
                   "A dataset's queries; also a file of lengths, or a list of the ids to score")
        ->required();
    app.add_option("--predictions", request.predictions, "One file for each seed")->required();
    app.add_option("--against", request.against, "The same, of a model to compare with");
    app.add_option("--split", request.split, "Only the queries that the file puts in this split");
    addColumnOption(app, request.columns);
    addConventionOptions(app, request.conventions);
}

void addScoreDetails(CommandOutput& output, const ScoreReport& report) {
    output.json["metrics"] = Json(output.json["metrics"]["original"]);
    output.json["missing"] = report.table.rows.front().missing;
    output.text += report.notes.empty() ? "" : "\n";
    addNotes(output, "rows_noted", report.notes, 3);
}

} // namespace paralens
