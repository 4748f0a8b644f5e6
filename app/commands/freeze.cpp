#include "app/command.h"
#include "domain/text.h"
#include "workflows/evaluation/test_sets.h"

namespace paralens {
namespace {

struct FreezeArguments {
    std::string project;
    FreezeRequest request;
};

CommandOutput testSetsOutput(std::span<const TestSet> sets) {
    CommandOutput output{{{"test_sets", Json::array()}}};
    std::vector<std::vector<std::string>> table{
        {"test set", "split", "queries", "rewrites", "negatives", "digest"}};
    for (const TestSet& set : sets) {
        const auto rewrites = std::ranges::count(set.wordings, VariantKind::Positive, &Wording::kind);
        const auto negatives = std::ranges::count(set.wordings, VariantKind::Negative, &Wording::kind);
        output.json["test_sets"].push_back({{"name", set.name},
                                            {"split", set.split},
                                            {"queries", set.queries.size()},
                                            {"rewrites", rewrites},
                                            {"negatives", negatives},
                                            {"digest", set.digest}});
        table.push_back({set.name, set.split, concat(set.queries.size()), concat(rewrites), concat(negatives),
                         set.digest});
    }
    output.text = textTable(table);
    return output;
}

} // namespace

Command defineFreeze(CLI::App& app) {
    const auto arguments = std::make_shared<FreezeArguments>();
    FreezeRequest& request = arguments->request;
    const std::map<std::string, VariantSource> sources{{"outside", VariantSource::Outside},
                                                       {"generated", VariantSource::Generated},
                                                       {"all", VariantSource::All}};
    app.add_option("project", arguments->project, "The project's folder")->required();
    CLI::Option* name =
        app.add_option("name", request.name, "Of the new test set; with none, lists the project's");
    app.add_option("--split", request.split, "Default: test, else val, else all")->needs(name);
    app.add_option_function<std::string>(
           "--from", [&request, sources](const std::string& source) { request.source = sources.at(source); },
           "Default: imported and typed variants if there are any, else generated ones")
        ->check(CLI::IsMember(sources))
        ->needs(name);
    app.add_option("--rewrites", request.rewrites, "Exactly this many a query; a query with fewer gets none")
        ->check(CLI::Range(1, 1000))
        ->needs(name);
    app.add_flag("!--no-negatives", request.hasNegatives, "Leave the negatives out")->needs(name);
    app.add_flag("--approved", request.onlyApproved, "Only the variants that reviewers have approved")
        ->needs(name);
    return [arguments](const CommandContext& context) {
        Workspace workspace(context.engine, arguments->project);
        arguments->request.seed = context.seed;
        std::vector<TestSet> sets;
        if (!arguments->request.name.empty()) {
            sets.push_back(freezeTestSet(workspace, arguments->request, context.progress));
            return testSetsOutput(sets);
        }
        for (const TestSet& set : workspace.project().testSets()) {
            if (set.namedByUser) {
                sets.push_back(workspace.project().testSet(set));
            }
        }
        return testSetsOutput(sets);
    };
}

} // namespace paralens
