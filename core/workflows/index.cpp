#include "workflows/index.h"

#include "workflows/corpus.h"
#include "workflows/indexer.h"

namespace paralens {

IndexReport indexProject(Workspace& workspace, Progress& progress, StoredFeatures earlier) {
    IndexReport report;
    const auto noteFailure = [&](const Error& error) { report.failures.emplace_back(error.what()); };
    const Workspace::Features features = workspace.features();
    std::vector<Video> videos;
    for (const Video& stored : workspace.project().videos()) {
        progress.throwIfCancelled();
        try {
            videos.push_back(refreshed(workspace.project(), stored));
            if (earlier == StoredFeatures::Checked && !features.isIntact(videos.back())) {
                features.load(videos.back()); // which deletes a damaged file
            }
        } catch (const Error& error) {
            noteFailure(error);
        }
    }
    const std::unique_ptr<Encoder> encoder =
        imageTextEncoder(workspace.engine(), features.settings().encoder, progress);
    report.newlyIndexed = indexVideos(workspace.engine(), *encoder, features, videos, progress, noteFailure);
    for (const Video& video : videos) {
        if (features.has(video)) {
            ++report.videos;
            report.frames += features.binsOf(video).size();
            if (video.isTruncated()) {
                report.truncated.push_back(video.name());
            }
        }
    }
    return report;
}

std::string usableEncoder(Engine& engine, const std::string& nameOrFolder, Progress& progress) {
    weightsIdentity(nameOrFolder);
    std::string name = catalogueEntry(nameOrFolder) != nullptr
                           ? nameOrFolder
                           : std::filesystem::canonical(nameOrFolder).string();
    engine.imageText(name, progress);
    return name;
}

std::vector<SharedFeatures> indexedFeatures(Engine& engine, Encoder& encoder,
                                            const Workspace::Features& stored, std::span<const Video> videos,
                                            Progress& progress) {
    for (const Video& video : videos) {
        stored.load(video); // which deletes a damaged file
    }
    indexVideos(engine, encoder, stored, videos, progress, [](const Error& error) { throw error; });
    std::vector<SharedFeatures> features;
    features.reserve(videos.size());
    for (const Video& video : videos) {
        features.push_back(stored.load(video));
    }
    return features;
}

} // namespace paralens
