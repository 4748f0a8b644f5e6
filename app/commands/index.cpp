#include "workflows/index.h"

#include "app/command.h"
#include "domain/text.h"

namespace paralens {
namespace {

struct IndexArguments {
    std::string project;
    std::string encoder;
    double framesPerSecond = 0;
    int framesPerVideo = 0;
};

void applyIndexArguments(const IndexArguments& arguments, Workspace& workspace, Progress& progress) {
    IndexSettings settings = workspace.indexSettings();
    if (!arguments.encoder.empty()) {
        settings.encoder = usableEncoder(workspace.engine(), arguments.encoder, progress);
    }
    if (arguments.framesPerSecond > 0) {
        settings.sampling = {arguments.framesPerSecond, Sampling::Unit::PerSecond};
    } else if (arguments.framesPerVideo > 0) {
        settings.sampling = {static_cast<double>(arguments.framesPerVideo), Sampling::Unit::PerVideo};
    } else if (arguments.encoder.empty()) {
        return;
    }
    workspace.project().setIndexSettings(settings);
}

} // namespace

Command defineIndex(CLI::App& app) {
    const auto arguments = std::make_shared<IndexArguments>();
    app.add_option("project", arguments->project, "The project's folder")->required();
    CLI::Option* rate =
        app.add_option("--fps", arguments->framesPerSecond, "Frames a second; the project remembers it")
            ->check(CLI::Range(0.01, Sampling::kMostPerSecond));
    app.add_option("--frames", arguments->framesPerVideo, "Frames a video, instead")
        ->check(CLI::Range(1, Sampling::kMostPerVideo))
        ->excludes(rate);
    app.add_option("--encoder", arguments->encoder,
                   "siglip, or a folder that holds a SigLIP or CLIP checkpoint");
    return [arguments](const CommandContext& context) {
        Workspace workspace(context.engine, arguments->project);
        applyIndexArguments(*arguments, workspace, context.progress);
        const IndexReport report = indexProject(workspace, context.progress, StoredFeatures::Checked);
        const std::string sampling = workspace.indexSettings().sampling.describe();
        std::string text =
            concat("Videos indexed: ", report.videos, " (", report.newlyIndexed, " new), at ", sampling,
                   ". Frames: ", report.frames, ". Failed: ", report.failures.size(), ".\n");
        for (const std::string& failure : report.failures) {
            text += failure + "\n";
        }
        for (const std::string& name : report.truncated) {
            text += name + ": the file is cut short; what decodes is used.\n";
        }
        return CommandOutput{{{"videos", report.videos},
                              {"frames", report.frames},
                              {"failed", report.failures.size()},
                              {"newly_indexed", report.newlyIndexed},
                              {"sampling", sampling},
                              {"failures", report.failures},
                              {"truncated", report.truncated}},
                             text,
                             report.videos == 0 && !report.failures.empty()};
    };
}

} // namespace paralens
