#include "workflows/review/unpacking.h"

#include "domain/error.h"
#include "files/files.h"
#include "files/folders.h"
#include "formats/review_package.h"
#include "formats/zip_archive.h"
#include "store/project_review.h"
#include "workflows/review/review_state.h"

namespace paralens {

std::filesystem::path unpackForReview(const std::filesystem::path& file, Progress& progress) {
    const ReviewPackage package = readPackage(file);
    std::filesystem::path folder = dataFolder() / "reviews" / digestOf(describedInJson(package));
    Project project(folder, Project::IfMissing::Create);
    if (!ProjectReview::setting(project, kPackedForSetting).empty()) {
        return folder;
    }
    std::map<int, Video> clips;
    ZipReader archive(file);
    for (const int clip : clipsOf(package)) {
        progress.report("Unpacking clips", static_cast<double>(clips.size()),
                        static_cast<double>(package.cases.size()));
        archive.extract(clipName(clip), folder / clipName(clip));
        try {
            clips[clip] = inspectVideo(folder / clipName(clip));
        } catch (const Error&) {
            throw Error(file.string(), clipName(clip) + " in it is not a video", "Ask for it again");
        }
    }
    project.atomically([&] {
        for (auto& [clip, video] : clips) {
            video.id = project.saveVideo(video);
        }
        for (auto [query, clip] : package.cases) {
            query.split = "review";
            query.videoName = clip > 0 ? clips.at(clip).name() : "no clip";
            query.videoId = clip > 0 ? clips.at(clip).id : 0;
            project.saveQuery(query);
        }
        ProjectReview::save(project, package.items, {});
        ProjectReview::setSetting(project, kGuidelinesSetting, package.guidelines);
        ProjectReview::setSetting(project, kPackedForSetting,
                                  package.reviewer.empty() ? "?" : package.reviewer);
    });
    return folder;
}

std::size_t exportVotes(const Project& project, const std::filesystem::path& file) {
    const ReviewState state = loadReview(project);
    ReviewChange votes;
    std::size_t standing = 0;
    for (const Ledger::Entry& entry : state.ledger.entries()) {
        if (!entry.decisions.empty()) {
            votes.items.push_back(entry.item);
            votes.decisions.insert(votes.decisions.end(), entry.decisions.begin(), entry.decisions.end());
            standing += entry.ballot().votes.size();
        }
    }
    writeAtomically(file, votesInJson(votes));
    return standing;
}

} // namespace paralens
