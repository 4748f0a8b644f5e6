#include "app/command.h"
#include "domain/error.h"
#include "domain/text.h"
#include "workflows/jobs/merge_results.h"
#include "workflows/review/judging.h"
#include "workflows/review/merging.h"

namespace paralens {
namespace {

struct MergeArguments {
    std::string project;
    std::vector<std::string> files;
    std::string reviewer;
    bool skipsMissing = false;
};

void addResults(CommandOutput& output, const ResultsReport& report) {
    output.json["results"] = {
        {"parts", report.parts},         {"merged", report.merged}, {"missing", report.missing},
        {"waiting", report.waiting},     {"videos", report.videos}, {"queries", report.queries},
        {"trainings", report.trainings}, {"notes", report.notes},   {"refused", report.refusals}};
    if (report.parts > 0) {
        output.text +=
            concat("Parts newly merged: ", report.merged, " of ", report.parts, ". Videos: ", report.videos,
                   ". Queries: ", report.queries, ". Trainings: ", report.trainings, ".\n");
    }
    if (report.missing > 0) {
        output.text += concat("Parts with no result yet: ", report.missing,
                              ". Run or submit the job again, and only those are run.\n");
    }
    if (report.waiting > 0) {
        output.text += concat("Trainings that wait for an earlier one: ", report.waiting,
                              ". With --skip-missing, each waits only for its base.\n");
    }
    for (const std::vector<std::string>* remarks : {&report.notes, &report.refusals}) {
        output.text += remarks->empty() ? "" : joined(*remarks, "\n") + '\n';
    }
    output.failed = output.failed || !report.refusals.empty();
}

void mergeInto(CommandOutput& output, Project& project, const std::string& file,
               const std::string& reviewer) {
    try {
        const MergeReport report = mergeVotes(project, file, reviewer);
        output.json["files"].push_back({{"file", file},
                                        {"reviewers", report.reviewers},
                                        {"changed", report.changed},
                                        {"unchanged", report.unchanged},
                                        {"written", report.written},
                                        {"set_aside", report.setAside}});
        output.text += concat(file, " (", joined(report.reviewers, ", "), "): ", report.changed,
                              " votes new or changed, ", report.unchanged, " known, ", report.written,
                              " new texts, ", report.setAside.size(), " set aside\n");
        for (const std::string& problem : report.setAside) {
            output.text += "  " + problem + '\n';
        }
    } catch (const Error& error) {
        output.json["files"].push_back({{"file", file}, {"failure", error.what()}});
        output.text += concat(error.what(), '\n');
        output.failed = true;
    }
}

void judgeInto(CommandOutput& output, Workspace& workspace, Progress& progress) {
    const std::vector<WaitingItem> waiting = waitingItems(loadReview(workspace.project()));
    output.json["judged"] = Json::array();
    try {
        for (const ReviewItem& item : judgeItems(workspace, waiting, progress)) {
            output.json["judged"].push_back(
                {{"text", item.text}, {"rejection", jsonOrNull(std::string_view(item.rejection))}});
            output.text += item.rejection.empty() ? ""
                                                  : concat("The critics object to ", inQuotes(item.text),
                                                           ": ", item.rejection, '\n');
        }
    } catch (const Error& error) {
        output.text += concat("The new texts still wait for the critics. ", error.what(), '\n');
    }
    output.json["waiting"] = waiting.size() - output.json["judged"].size();
}

} // namespace

Command defineMerge(CLI::App& app) {
    const auto arguments = std::make_shared<MergeArguments>();
    app.add_option("project", arguments->project, "The project's folder")->required();
    app.add_option("files", arguments->files,
                   "Files of votes (.plvotes), filled-in spreadsheets, or a job's folder or results")
        ->required();
    app.add_option("--reviewer", arguments->reviewer, "Who filled in the spreadsheets; default: as they say");
    app.add_flag("--skip-missing", arguments->skipsMissing,
                 "Merge a job's trainings even where earlier ones have no result");
    return [arguments](const CommandContext& context) {
        Workspace workspace(context.engine, arguments->project);
        CommandOutput output{{{"files", Json::array()}}};
        std::vector<std::filesystem::path> results;
        for (const std::string& file : arguments->files) {
            if (looksLikeResults(file) || std::filesystem::is_directory(file)) {
                results.emplace_back(file);
            } else {
                mergeInto(output, workspace.project(), file, arguments->reviewer);
            }
        }
        if (results.size() < arguments->files.size()) {
            judgeInto(output, workspace, context.progress);
        }
        if (!results.empty()) {
            addResults(output, mergeResults(workspace, results,
                                            arguments->skipsMissing ? AfterGap::Merge : AfterGap::Wait,
                                            context.progress));
        }
        return output;
    };
}

} // namespace paralens
