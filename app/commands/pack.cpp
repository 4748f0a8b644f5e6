#include "app/command.h"
#include "domain/text.h"
#include "store/project_review.h"
#include "workflows/review/gathering.h"
#include "workflows/review/packing.h"

namespace paralens {
namespace {

struct PackArguments {
    std::string project;
    std::string folder;
    double overlapPercent = 100 * PackRequest().overlap;
    GatherRequest gather;
    PackRequest pack;
};

CommandOutput packOutput(const PackReport& report) {
    CommandOutput output{
        {{"shares", Json::array()}, {"without_clip", report.withoutClip}, {"failures", report.failures}}};
    std::vector<std::vector<std::string>> table{{"reviewer", "queries", "items", "clips", "file"}};
    for (const PackedShare& share : report.shares) {
        output.json["shares"].push_back({{"reviewer", share.reviewer},
                                         {"queries", share.queries},
                                         {"items", share.items},
                                         {"clips", share.clips},
                                         {"file", share.file.string()}});
        table.push_back({share.reviewer, concat(share.queries), concat(share.items), concat(share.clips),
                         share.file.string()});
    }
    output.text = textTable(table);
    if (report.withoutClip > 0) {
        output.text += concat("Queries without a clip: ", report.withoutClip, '\n');
    }
    for (const std::string& failure : report.failures) {
        output.text += failure + '\n';
    }
    return output;
}

} // namespace

Command definePack(CLI::App& app) {
    const auto arguments = std::make_shared<PackArguments>();
    GatherRequest& gather = arguments->gather;
    app.add_option("project", arguments->project, "The project's folder")->required();
    app.add_option("folder", arguments->folder, "The folder to write to")->required();
    app.add_option("--reviewer", arguments->pack.reviewers, "Each gets a share")->required();
    app.add_option("--overlap", arguments->overlapPercent,
                   "The percentage of queries that all get; default: 20")
        ->check(CLI::Range(0.0, 100.0));
    app.add_flag("--spreadsheet", arguments->pack.asSpreadsheets,
                 "For reviewers who cannot install ParaLens");
    app.add_option("--queries", gather.queries, "Only a random sample of this many")
        ->check(CLI::Range(1, 100'000'000));
    const std::array filling{
        app.add_option("--split", gather.split, "Put this split up for review, and pack it alone"),
        app.add_option("--audit", gather.audit, "How many of the critics' rejections to put up; default: 50")
            ->check(CLI::Range(0, 100'000'000)),
        app.add_flag("!--no-attributes", gather.hasAttributes, "Put no attributes up"),
        app.add_flag("--every-form", gather.hasEveryForm,
                     "Put up each negative in every positive's form too")};
    return [arguments, filling](const CommandContext& context) {
        Workspace workspace(context.engine, arguments->project);
        PackRequest& pack = arguments->pack;
        pack.seed = arguments->gather.seed = context.seed;
        pack.folder = arguments->folder;
        pack.overlap = arguments->overlapPercent / 100;
        pack.split = arguments->gather.split;
        pack.queries = arguments->gather.queries;
        if (!std::ranges::all_of(filling, &CLI::Option::empty) ||
            ProjectReview::items(workspace.project()).empty()) {
            gatherForReview(workspace, arguments->gather, context.progress);
        }
        return packOutput(packForReview(workspace.project(), pack, context.progress));
    };
}

} // namespace paralens
