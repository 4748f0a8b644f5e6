#pragma once

#include "domain/video.h"

#include <unordered_map>

namespace paralens {

/// Finds the video that an annotation file means: by the end of its path, with or without extension, in any
/// case.
class VideoNames {
public:
    /// `videos` must outlive this.
    explicit VideoNames(const std::vector<Video>& videos);

    /// More than one means that the name is ambiguous.
    std::vector<const Video*> matches(const std::string& name) const;

private:
    std::vector<const Video*> matchesAsSpelled(const std::string& name) const;

    std::unordered_map<std::string, std::vector<const Video*>> m_videos;
};

/// Equal for two spellings of a video's name that differ only in folder, extension, letter case or "v_".
std::string bareVideoName(const std::string& name);

} // namespace paralens
