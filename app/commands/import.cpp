#include "workflows/import.h"

#include "app/report_output.h"
#include "domain/text.h"

namespace paralens {
namespace {

struct ImportArguments {
    std::string project;
    std::string model;
    std::string recipe;
    ImportRequest request;
};

CommandOutput importOutput(const ImportReport& report) {
    CommandOutput output{{{"videos", report.videosAdded},
                          {"features", report.featuresAdded},
                          {"imported", report.imported},
                          {"already_present", report.alreadyPresent},
                          {"splits", report.importedBySplit},
                          {"formats", report.formats},
                          {"videos_described", report.videosDescribed},
                          {"moved", report.moved},
                          {"variants", report.variantsAdded},
                          {"loss_records", report.lossRecords},
                          {"predictions", Json::array()}}};
    for (const auto& [file, format] : report.formats) {
        output.text += concat(file, ": read as ", format, '\n');
    }
    const std::initializer_list<std::pair<const char*, std::ptrdiff_t>> counts{
        {"Videos added", report.videosAdded},
        {"Videos whose features were added", report.featuresAdded},
        {"Videos whose length, path or split was read", report.videosDescribed},
        {"Queries imported", report.imported},
        {"Queries already there", report.alreadyPresent},
        {"Queries moved to another split", report.moved},
        {"Clipped", report.count(ImportNote::Kind::Clipped)},
        {"Set aside", report.count(ImportNote::Kind::SetAside)},
        {"Variants added", report.variantsAdded},
        {"Loss records", report.lossRecords}};
    for (const auto& [what, count] : counts) {
        output.text += count > 0 ? concat(what, ": ", count, '\n') : "";
    }
    for (const auto& [split, count] : report.importedBySplit) {
        output.text += concat("New in the split ", inQuotes(split), ": ", count, '\n');
    }
    for (const Coverage& each : report.coverage) {
        output.json["predictions"].push_back({{"file", each.file},
                                              {"model", each.model},
                                              {"test_set", each.testSet},
                                              {"predicted", each.predicted},
                                              {"wordings", each.wordings},
                                              {"already_present", each.wasPresent}});
        output.text += concat(each.file, ": ", each.model, " covers ", each.predicted, " of the ",
                              each.wordings, " wordings of ", inQuotes(each.testSet),
                              each.wasPresent ? "; it was there already\n" : "\n");
    }
    output.text = output.text.empty() ? "Nothing was new.\n" : output.text;
    addNotes(output, "notes", report.notes, 10);
    return output;
}

void addFeatureOptions(CLI::App& app, FeatureImport& features, CLI::Option* paths) {
    const auto setStride = [&features](const std::string& stride) {
        if (!features.setStride(stride)) {
            throw CLI::ValidationError("--stride", "give seconds above 0, or \"whole\"");
        }
    };
    for (CLI::Option* option :
         {app.add_option_function<std::string>(
              "--stride", setStride,
              "Without timestamps: seconds a row, or \"whole\" if rows are spread over each video"),
          app.add_option("--name", features.name, "Of the set of features, and of its model")
              ->capture_default_str(),
          app.add_option(
              "--encoder", features.textEncoder,
              "The text encoder that matches them: siglip, a SigLIP or CLIP folder, or a worker")}) {
        option->needs(paths)->group("Features");
    }
}

} // namespace

Command defineImport(CLI::App& app) {
    const auto arguments = std::make_shared<ImportArguments>();
    ImportRequest& request = arguments->request;
    app.add_option("project", arguments->project, "The project's folder")->required();
    CLI::App* sources = app.add_option_group("What to import");
    const auto addFiles = [&](const char* name, std::vector<std::filesystem::path>& paths, const char* help) {
        return sources->add_option(name, paths, help)->allow_extra_args(false);
    };
    addFiles("--videos", request.videos, "A folder of videos, or one video");
    addFiles("--queries", request.queryFiles,
             "A dataset's file, a table, or a list of ids, lengths or paths");
    addFiles("--variants", request.variantFiles, "Rewrites and negatives of the project's queries");
    addFeatureOptions(app, request.features,
                      addFiles("--features", request.features.paths,
                               "A .npy, .npz, HDF5 or safetensors file, or a folder of them"));
    CLI::Option* predictions =
        addFiles("--predictions", request.predictions.files, "Another model's, one file for each seed")
            ->allow_extra_args();
    CLI::Option* losses =
        sources->add_option("--loss-log", request.predictions.lossLog, "Written by the Python adapter");
    sources->require_option(1, 0);
    app.add_option("--split", request.split,
                   "Default: the file's own, or test or val if its name says so, or train");
    addColumnOption(app, request.columns);

    const std::string group = "Predictions";
    CLI::Option* model =
        app.add_option("--model", arguments->model, "NAME or NAME:RECIPE of their model")->group(group);
    app.add_option("--recipe", arguments->recipe, "Any name; others are compared with base")
        ->needs(model)
        ->group(group);
    app.add_option("--set", request.predictions.testSet,
                   "Default: the only test set or, with --split or none, the originals")
        ->needs(predictions)
        ->group(group);
    app.add_flag("--replace", request.predictions.replaces,
                 "Replace the earlier seeds, and do not add to them")
        ->needs(predictions)
        ->group(group);
    predictions->needs(model);
    losses->needs(model);
    return [arguments](const CommandContext& context) {
        arguments->request.predictions.model = ModelName::parse(arguments->model, arguments->recipe);
        return importOutput(importInto(arguments->project, arguments->request, context.progress));
    };
}

} // namespace paralens
