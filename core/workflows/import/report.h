#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

namespace paralens {

struct ImportNote {
    enum class Kind {
        Clipped,
        SetAside,
        MissingVideo,
        FailedVideo,
        TruncatedVideo,
        Duplicate,
        Overlap, ///< of train and another split
        MissingPrediction,
        Suspect
    };
    /// In the order of Kind.
    static constexpr std::array kNames{"clipped",      "set_aside",          "missing_video",
                                       "failed_video", "truncated_video",    "duplicate",
                                       "overlap",      "missing_prediction", "suspect"};

    Kind kind = Kind::SetAside;
    std::string file;
    int line = 0; ///< 0 where there is none
    std::string detail;
};

/// How much of a test set one file of predictions covers.
struct Coverage {
    std::string file;
    std::string model;
    std::string testSet;
    std::size_t predicted = 0;
    std::size_t wordings = 0;
    bool wasPresent = false;
};

struct ImportReport {
    int videosAdded = 0;
    int featuresAdded = 0;
    int imported = 0; ///< queries, with those that were clipped, duplicated, or whose video is missing
    int alreadyPresent = 0;
    int moved = 0;           ///< stored queries that a list of ids put in another split
    int videosDescribed = 0; ///< by lists of ids, lengths or paths
    int variantsAdded = 0;
    int lossRecords = 0;
    std::map<std::string, int> importedBySplit;
    std::map<std::string, std::string> formats; ///< by file name
    std::vector<Coverage> coverage;
    std::vector<ImportNote> notes;

    std::ptrdiff_t count(ImportNote::Kind kind) const {
        return std::ranges::count(notes, kind, &ImportNote::kind);
    }
};

} // namespace paralens
