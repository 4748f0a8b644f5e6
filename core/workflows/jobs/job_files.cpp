#include "workflows/jobs/job_files.h"

#include "domain/error.h"
#include "domain/text.h"
#include "workflows/imported_features.h"

namespace paralens {
namespace {

/// A link takes no room and no time, and whatever copies the folder copies the file.
void linkOrCopy(const std::filesystem::path& source, const std::filesystem::path& target) {
    std::error_code failure;
    create_directories(target.parent_path(), failure);
    create_hard_link(weakly_canonical(source, failure), target, failure);
    if (failure) {
        copy_file(source, target, failure);
    }
    if (failure) {
        throw Error(source.string(), concat("it cannot be copied into the job (", failure.message(), ")"),
                    "Bring it back, or say where the server has its folder");
    }
}

bool isPartOfModel(const std::filesystem::path& file) {
    return file.extension() == ".safetensors" || file.extension() == ".json" ||
           file.filename() == "spiece.model";
}

std::set<std::string> modelFoldersOf(const Job& job) {
    std::set<std::string> names;
    if (!job.encoderWeights.empty()) {
        names.insert(job.index.encoder);
    }
    if (const RewriteSettings settings = RewriteSettings::fromJson(job.rewriteSettings);
        settings.chatModel.empty() && !job.partsOfKind<RewritePart>().empty()) {
        names.insert(settings.languageModel);
    }
    std::ranges::transform(job.corpus.featureSets, std::inserter(names, names.end()),
                           &FeatureSet::textEncoder);
    std::erase_if(names,
                  [](const std::string& name) { return name.empty() || catalogueEntry(name) != nullptr; });
    return names;
}

} // namespace

std::size_t carryUnmappedFiles(Job& job, const JobLayout& layout, Progress& progress) {
    PathMap carried;
    for (const std::filesystem::path folder : modelFoldersOf(job)) {
        if (!mappedPath(job.paths, folder)) {
            progress.report("Copying models");
            // Its name is part of its identity.
            carried.push_back(
                {folder, std::filesystem::path("models") / concat(carried.size()) / folder.filename()});
            // The project may be somebody else's, and name any folder.
            const bool hasWeights = std::ranges::any_of(
                std::filesystem::directory_iterator(folder),
                [](const auto& entry) { return entry.path().extension() == ".safetensors"; });
            for (const auto& entry : std::filesystem::directory_iterator(folder)) {
                if (entry.is_regular_file() && hasWeights && isPartOfModel(entry.path())) {
                    linkOrCopy(entry.path(), layout.folder / carried.back().there / entry.path().filename());
                }
            }
        }
    }
    std::vector<std::filesystem::path> videos;
    for (const IndexPart& part : job.partsOfKind<IndexPart>()) {
        std::ranges::transform(part.videos, std::back_inserter(videos), &Video::path);
    }
    std::erase_if(videos, [&](const std::filesystem::path& file) { return mappedPath(job.paths, file); });
    if (!videos.empty()) {
        carried.push_back({commonFolder(videos), "videos"});
    }
    for (double done = 0; const std::filesystem::path& file : videos) {
        progress.report("Copying videos", done++, static_cast<double>(videos.size()));
        linkOrCopy(file, layout.folder / mappedPath(carried, file).value());
    }
    job.paths.insert(job.paths.end(), carried.begin(), carried.end());
    return videos.size();
}

void carryImportedFeatures(const Project& project, const std::set<std::string>& names,
                           const JobLayout& layout, Progress& progress) {
    for (double done = 0; const std::string& name : names) {
        progress.report("Copying features", done++, static_cast<double>(names.size()));
        const std::filesystem::path file = importedFeatureFile(project, name);
        linkOrCopy(file, layout.imported() / file.filename());
    }
}

} // namespace paralens
