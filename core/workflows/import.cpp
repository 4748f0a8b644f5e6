#include "workflows/import.h"

#include "files/folder_lock.h"
#include "formats/feature_file.h"
#include "formats/file_role.h"
#include "media/video_scan.h"
#include "workflows/import/steps.h"

namespace paralens {
namespace {

std::vector<std::filesystem::path> filesBelow(const std::filesystem::path& folder,
                                              bool (*isWanted)(const std::filesystem::path&)) {
    std::vector<std::filesystem::path> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(
             folder, std::filesystem::directory_options::skip_permission_denied)) {
        if (!entry.is_directory() && isWanted(entry.path()) &&
            !entry.path().filename().string().starts_with("._")) {
            found.push_back(entry.path());
        }
    }
    std::ranges::sort(found);
    return found;
}

ImportReport applyImport(Project& project, const ImportRequest& request, const Dataset& dataset,
                         std::span<const std::filesystem::path> videoFiles, Progress& progress) {
    ImportReport report;
    const std::vector<Video> videos = mergedVideos(project, videoFiles, report, progress);
    StagedFeatures features(project);
    features.read(request.features, dataset, report, progress);
    progress.report("Saving");
    project.atomically([&] {
        const KnownLengths before = knownLengths(project);
        for (const Video& video : videos) {
            project.saveVideo(video);
        }
        features.save();
        importQueries(project, dataset, before, report);
        importVariants(project, request.variantFiles, report);
        importPredictions(project, request.predictions, dataset.forcedSplit, report);
        progress.throwIfCancelled();
    });
    features.keep();
    return report;
}

} // namespace

std::vector<std::filesystem::path> filesUnder(const std::filesystem::path& path,
                                              bool (*isWanted)(const std::filesystem::path&),
                                              const char* what) {
    if (!std::filesystem::exists(path)) {
        throw Error(path.string(), "there is no such file or folder");
    }
    std::vector found = std::filesystem::is_directory(path) ? filesBelow(path, isWanted) : std::vector{path};
    if (found.empty()) {
        throw Error(path.string(), std::string("the folder holds no ") + what);
    }
    return found;
}

ImportRequest importRequestFor(const std::vector<std::filesystem::path>& paths) {
    ImportRequest request;
    for (const std::filesystem::path& path : paths) {
        if (std::filesystem::is_directory(path)) {
            const bool holdsOnlyFeatures =
                filesBelow(path, hasVideoExtension).empty() && !filesBelow(path, hasFeatureExtension).empty();
            (holdsOnlyFeatures ? request.features.paths : request.videos).push_back(path);
        } else if (hasVideoExtension(path)) {
            request.videos.push_back(path);
        } else {
            const std::array byRole{&request.queryFiles, &request.variantFiles, &request.predictions.files,
                                    &request.features.paths};
            byRole.at(static_cast<std::size_t>(roleOf(path)))->push_back(path);
        }
    }
    return request;
}

ImportReport importInto(const std::filesystem::path& folder, const ImportRequest& request,
                        Progress& progress) {
    std::vector<std::filesystem::path> videoFiles;
    for (const std::filesystem::path& path : request.videos) {
        std::ranges::copy(filesUnder(path, hasVideoExtension, "video files"), std::back_inserter(videoFiles));
    }
    progress.report("Reading queries");
    const Dataset dataset = readDataset(request.queryFiles, request.columns, request.split);

    std::vector<std::filesystem::path> newFolders;
    for (auto path = std::filesystem::absolute(folder); !std::filesystem::exists(path);
         path = path.parent_path()) {
        newFolders.push_back(path);
    }
    // A failed import removes what it has made, which another one must not have come to rely on.
    std::optional<FolderLock> turn;
    bool wasProject = true;
    try {
        turn.emplace(folder, [&] { progress.report("Waiting for another import"); });
        wasProject = Project::existsAt(folder);
        Project project(folder, Project::IfMissing::Create);
        return applyImport(project, request, dataset, videoFiles, progress);
    } catch (...) {
        if (!wasProject) {
            Project::removeDatabase(folder);
        }
        for (const std::filesystem::path& path : newFolders) {
            std::error_code notEmpty;
            std::filesystem::remove(path, notEmpty);
        }
        throw;
    }
}

} // namespace paralens
