#include "app/report_output.h"
#include "app/score_output.h"

namespace paralens {
namespace {

struct ScoreArguments {
    std::string folder;
    ScoreRequest request;
};

} // namespace

Command defineScore(CLI::App& app) {
    const auto arguments = std::make_shared<ScoreArguments>();
    addScoreOptions(app, arguments->request);
    addResultsOption(app, arguments->folder);
    return [arguments](const CommandContext& context) {
        arguments->request.seed = context.seed;
        const ScoreReport report = scoreFiles(arguments->request, context.progress);
        CommandOutput output;
        addTable(output, report.table, arguments->folder, nullptr);
        addScoreDetails(output, report);
        return output;
    };
}

} // namespace paralens
