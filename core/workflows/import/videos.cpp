#include "domain/text.h"
#include "workflows/corpus.h"
#include "workflows/import/steps.h"

namespace paralens {

std::vector<Video> mergedVideos(const Project& project, std::span<const std::filesystem::path> paths,
                                ImportReport& report, Progress& progress) {
    std::vector<Video> videos = project.videos();
    std::map<std::filesystem::path, std::size_t> byPath;
    std::map<std::string, std::size_t> lostByFingerprint;
    for (std::size_t index = 0; index < videos.size(); ++index) {
        byPath[videos[index].path] = index;
        if (!std::filesystem::exists(videos[index].path)) {
            lostByFingerprint[videos[index].fingerprint] = index;
        }
    }
    for (double done = 0; const std::filesystem::path& path : paths) {
        progress.report("Reading videos", done++, static_cast<double>(paths.size()));
        try {
            Video video = inspectVideo(path);
            if (video.isTruncated()) {
                report.notes.push_back(
                    {ImportNote::Kind::TruncatedVideo, video.name(), 0,
                     concat("the file is cut short: only ", fixed(video.decodableSeconds, 1), " of its ",
                            fixed(video.durationSeconds, 1), " s are there")});
            }
            if (!byPath.contains(video.path)) {
                const auto moved = lostByFingerprint.extract(video.fingerprint);
                byPath[video.path] = moved ? moved.mapped() : videos.size();
                report.videosAdded += moved ? 0 : 1;
                videos.resize(std::max(videos.size(), byPath[video.path] + 1));
            }
            Video& slot = videos[byPath[video.path]];
            video.id = slot.id;
            slot = video;
        } catch (const Error& error) {
            report.notes.push_back(
                {ImportNote::Kind::FailedVideo, path.filename().string(), 0, error.what()});
        }
    }
    return videos;
}

} // namespace paralens
