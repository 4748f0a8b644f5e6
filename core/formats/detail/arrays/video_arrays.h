#pragma once

#include "formats/detail/arrays/stored_array.h"

namespace paralens {

enum class ArrayRole { Unknown, Frames, Timestamps, Duration, Encoder, Metadata, VideoNames, Other };

/// The arrays of a file that belong to one video.
struct VideoArrays {
    std::string videoName; ///< empty where the file is one video's
    std::multimap<ArrayRole, const StoredArray*> byRole;

    std::vector<const StoredArray*> all(ArrayRole role) const;
};

/// Tells from the arrays' names which are videos' names and which say what an array holds.
std::vector<VideoArrays> arraysByVideo(const std::vector<StoredArray>& arrays);

} // namespace paralens
