#include "workflows/import.h"

#include "app/command.h"
#include "domain/text.h"

namespace paralens {
namespace {

constexpr int kNotesPrintedOfAKind = 20;

struct ImportArguments {
    std::string project;
    ImportRequest request;
};

CommandOutput importOutput(const ImportReport& report) {
    using Kind = ImportNote::Kind;
    const std::map<Kind, std::string> names{{Kind::Clipped, "clipped"},
                                            {Kind::SetAside, "set_aside"},
                                            {Kind::MissingVideo, "missing_video"},
                                            {Kind::FailedVideo, "failed_video"},
                                            {Kind::TruncatedVideo, "truncated_video"}};
    Json json{{"videos", report.videosAdded},
              {"imported", report.imported},
              {"already_present", report.alreadyPresent},
              {"splits", report.importedBySplit}};
    for (const auto& [kind, name] : names) {
        json[name] = report.count(kind);
    }
    json["notes"] = Json::array();

    std::string text = concat("Videos added: ", report.videosAdded, ". Queries imported: ", report.imported);
    for (const auto& [split, count] : report.importedBySplit) {
        text += concat(", ", count, " in ", inQuotes(split));
    }
    text += concat(". Already there: ", report.alreadyPresent, ". Clipped: ", report.count(Kind::Clipped),
                   ". Set aside: ", report.count(Kind::SetAside), ".\n");
    std::map<Kind, int> listed;
    for (const ImportNote& note : report.notes) {
        json["notes"].push_back({{"kind", names.at(note.kind)},
                                 {"file", note.file},
                                 {"line", note.line > 0 ? Json(note.line) : Json()},
                                 {"detail", note.detail}});
        if (const int count = ++listed[note.kind]; count <= kNotesPrintedOfAKind) {
            text += concat(note.file, note.line > 0 ? concat(':', note.line) : "", ": ", names.at(note.kind),
                           ": ", note.detail, '\n');
        } else if (count == report.count(note.kind)) {
            text += concat("and ", count - kNotesPrintedOfAKind, " more ", names.at(note.kind),
                           "; --json lists them all\n");
        }
    }
    return {json, text};
}

} // namespace

Command defineImport(CLI::App& app) {
    const auto arguments = std::make_shared<ImportArguments>();
    app.add_option("project", arguments->project, "The project's folder")->required();
    CLI::App* sources = app.add_option_group("What to import");
    sources->add_option("--videos", arguments->request.videos, "A folder of videos, or one video")
        ->allow_extra_args(false);
    sources->add_option("--queries", arguments->request.queryFiles, "A CSV or Charades-STA file")
        ->allow_extra_args(false);
    sources->require_option(1, 0);
    app.add_option("--split", arguments->request.split,
                   "Default: the file's split column, or test or val if its name says so, or train");
    return [arguments](const CommandContext& context) {
        const ImportPlan plan = planImport(arguments->request);
        Project project(arguments->project, Project::IfMissing::Create);
        return importOutput(applyImport(project, plan, context.progress));
    };
}

} // namespace paralens
