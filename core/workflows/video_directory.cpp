#include "workflows/video_directory.h"

#include "domain/random.h"

#include <algorithm>

namespace paralens {

Video filelessVideo(const std::string& name, double seconds) {
    return {-1 - static_cast<std::int64_t>(stableHash(name) >> 2), name, "name:" + name, seconds, seconds};
}

VideoDirectory::VideoDirectory(const Project& project) : m_files(project.videos()), m_fileNames(m_files) {
    for (VideoDetails& details : project.videoDetails()) {
        m_details.try_emplace(details.name, std::move(details));
    }
    std::unordered_map<std::string, std::size_t> byName;
    for (const ImportedFeatures& features : project.importedFeatures()) {
        const std::vector<const Video*> files = filesNamed(features.videoName);
        if (files.size() != 1 && byName.try_emplace(features.videoName, m_fileless.size()).second) {
            m_fileless.push_back(filelessVideo(features.videoName, features.seconds));
        }
        Video& video =
            files.size() == 1 ? m_files[files[0] - m_files.data()] : m_fileless[byName[features.videoName]];
        video.featureFiles[features.set] = features.file;
    }
    m_filelessNames.emplace(m_fileless);
}

std::vector<Video> VideoDirectory::videos() const {
    std::vector<Video> all = m_files;
    all.insert(all.end(), m_fileless.begin(), m_fileless.end());
    return all;
}

std::vector<const Video*> VideoDirectory::filesNamed(const std::string& name) const {
    const auto details = m_details.find(name);
    const std::vector<const Video*> byPath =
        m_fileNames.matches(details != m_details.end() ? details->second.path : std::string());
    return byPath.empty() ? m_fileNames.matches(name) : byPath;
}

const std::vector<const Video*>& VideoDirectory::matches(const std::string& name) {
    const auto [entry, isNew] = m_matches.try_emplace(name);
    if (isNew) {
        entry->second = filesNamed(name);
        entry->second = entry->second.empty() ? m_filelessNames->matches(name) : entry->second;
    }
    return entry->second;
}

const Video* VideoDirectory::videoOf(const Query& query) {
    if (query.videoId > 0) {
        const auto file = std::ranges::lower_bound(m_files, query.videoId, {}, &Video::id);
        return file != m_files.end() && file->id == query.videoId ? &*file : nullptr;
    }
    const std::vector<const Video*>& found = matches(query.videoName);
    return found.size() == 1 ? found.front() : nullptr;
}

double VideoDirectory::secondsOf(const Query& query) {
    if (query.videoSeconds > 0) {
        return query.videoSeconds;
    }
    if (const auto details = m_details.find(query.videoName);
        details != m_details.end() && details->second.seconds > 0) {
        return details->second.seconds;
    }
    const Video* video = videoOf(query);
    return video != nullptr ? video->durationSeconds : 0;
}

std::string VideoDirectory::listedSplit(const std::string& name) const {
    const auto details = m_details.find(name);
    return details != m_details.end() ? details->second.split : std::string();
}

} // namespace paralens
