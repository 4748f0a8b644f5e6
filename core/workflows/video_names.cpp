#include "workflows/video_names.h"

#include <QStringList>

#include <algorithm>

namespace paralens {
namespace {

/// "a/b/c.mp4", "b/c.mp4", "c.mp4".
std::vector<std::string> pathEndings(const std::string& path) {
    const QStringList parts = QString::fromStdString(path)
                                  .normalized(QString::NormalizationForm_C)
                                  .toCaseFolded()
                                  .simplified()
                                  .replace('\\', '/')
                                  .split('/', Qt::SkipEmptyParts);
    std::vector<std::string> endings;
    endings.reserve(parts.size());
    for (qsizetype first = 0; first < parts.size(); ++first) {
        endings.push_back(parts.mid(first).join('/').toStdString());
    }
    return endings;
}

} // namespace

VideoNames::VideoNames(const std::vector<Video>& videos) {
    for (const Video& video : videos) {
        for (const auto& path : {video.path, std::filesystem::path(video.path).replace_extension()}) {
            for (const std::string& ending : pathEndings(path.generic_string())) {
                if (auto& known = m_videos[ending]; known.empty() || known.back() != &video) {
                    known.push_back(&video);
                }
            }
        }
    }
}

std::vector<const Video*> VideoNames::matches(const std::string& name) const {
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
