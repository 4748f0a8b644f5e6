#pragma once

#include "store/project.h"
#include "workflows/video_names.h"

namespace paralens {

/// All that a project knows of videos, by the names that datasets use.
class VideoDirectory {
public:
    explicit VideoDirectory(const Project& project);
    VideoDirectory(const VideoDirectory&) = delete;

    /// Those with a file, then those that have only imported features.
    std::vector<Video> videos() const;
    /// More than one means that the name is ambiguous.
    const std::vector<const Video*>& matches(const std::string& name);
    /// Null if it has neither a file nor features.
    const Video* videoOf(const Query& query);
    /// As the dataset states it, else as the file or the features have it, else 0.
    double secondsOf(const Query& query);
    /// The split that a list of ids put the video in, if any did.
    std::string listedSplit(const std::string& name) const;

private:
    std::vector<const Video*> filesNamed(const std::string& name) const;

    std::unordered_map<std::string, VideoDetails> m_details;
    std::vector<Video> m_files;
    std::vector<Video> m_fileless;
    VideoNames m_fileNames;
    std::optional<VideoNames> m_filelessNames;
    std::unordered_map<std::string, std::vector<const Video*>> m_matches;
};

/// A video that is known only by its name.
Video filelessVideo(const std::string& name, double seconds);

} // namespace paralens
