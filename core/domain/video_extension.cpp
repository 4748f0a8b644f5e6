#include "domain/video_extension.h"

#include "domain/text.h"

#include <set>

namespace paralens {

bool hasVideoExtension(const std::filesystem::path& path) {
    static const std::set<std::string> extensions{".3gp", ".avi", ".flv", ".gif",  ".m2ts", ".m4v",
                                                  ".mkv", ".mov", ".mp4", ".mpeg", ".mpg",  ".mts",
                                                  ".mxf", ".ogv", ".ts",  ".webm", ".wmv",  ".y4m"};
    return extensions.contains(asciiLower(path.extension().string()));
}

} // namespace paralens
