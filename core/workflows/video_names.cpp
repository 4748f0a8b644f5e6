#include "workflows/video_names.h"

#include "domain/text.h"
#include "domain/video_extension.h"

#include <QStringList>

#include <algorithm>

namespace paralens {
namespace {

/// "a/b/c.mp4", "b/c.mp4", "c.mp4".
std::vector<std::string> pathEndings(const std::string& path) {
    constexpr qsizetype kMostParts = 32;
    const QStringList parts = QString::fromStdString(path)
                                  .normalized(QString::NormalizationForm_C)
                                  .toCaseFolded()
                                  .simplified()
                                  .replace('\\', '/')
                                  .split('/', Qt::SkipEmptyParts);
    std::vector<std::string> endings;
    endings.reserve(parts.size());
    for (qsizetype first = std::max<qsizetype>(0, parts.size() - kMostParts); first < parts.size(); ++first) {
        endings.push_back(parts.mid(first).join('/').toStdString());
    }
    return endings;
}

} // namespace

VideoNames::VideoNames(const std::vector<Video>& videos) {
    for (const Video& video : videos) {
        // What looks like the extension of a bare name, such as "clip_60.0_210.0", is part of it.
        std::filesystem::path stem = video.path;
        if (video.hasFile() || hasVideoExtension(stem)) {
            stem.replace_extension();
        }
        for (const auto& path : {video.path, stem}) {
            for (const std::string& ending : pathEndings(path.generic_string())) {
                if (auto& known = m_videos[ending]; known.empty() || known.back() != &video) {
                    known.push_back(&video);
                }
            }
        }
    }
}

std::string bareVideoName(const std::string& name) {
    std::filesystem::path file = name.substr(name.find_last_of("/\\") + 1);
    const std::string stem = asciiLower((hasVideoExtension(file) ? file.replace_extension() : file).string());
    return stem.starts_with("v_") ? stem.substr(2) : stem;
}

std::vector<const Video*> VideoNames::matches(const std::string& name) const {
    // TACoS names ".avi" files that are kept in other forms, and ActivityNet's files often lack its ids'
    // "v_".
    std::filesystem::path stem = name;
    if (hasVideoExtension(stem)) {
        stem.replace_extension();
    }
    const std::string file = stem.filename().string();
    for (const std::string& spelling :
         {name, stem.string(), file.starts_with("v_") ? file.substr(2) : "v_" + file}) {
        if (std::vector<const Video*> found = matchesAsSpelled(spelling); !found.empty()) {
            return found;
        }
    }
    return {};
}

std::vector<const Video*> VideoNames::matchesAsSpelled(const std::string& name) const {
    if (m_videos.empty()) {
        return {};
    }
    for (const std::string& ending : pathEndings(name)) {
        if (const auto found = m_videos.find(ending); found != m_videos.end()) {
            // Ids such as YouTube's may differ in case alone.
            std::vector<const Video*> exact;
            std::ranges::copy_if(found->second, std::back_inserter(exact), [&](const Video* video) {
                return video->name() == name || video->path.stem() == name;
            });
            return exact.empty() ? found->second : exact;
        }
    }
    return {};
}

} // namespace paralens
