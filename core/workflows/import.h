#pragma once

#include "domain/progress.h"
#include "formats/query_file.h"
#include "store/project.h"

#include <algorithm>

namespace paralens {

struct ImportRequest {
    std::vector<std::filesystem::path> videos; ///< files, or folders to search
    std::vector<std::filesystem::path> queryFiles;
    /// If empty: a row's own split, else "test" or "val" if the file's name says so, else "train".
    std::string split;
};

/// What is read before a project is touched, so that a bad request makes or changes nothing.
struct ImportPlan {
    struct Source {
        std::string fileName;
        std::vector<QueryRow> rows;
    };
    std::vector<std::filesystem::path> videos;
    std::vector<Source> sources;
};

struct ImportNote {
    enum class Kind { Clipped, SetAside, MissingVideo, FailedVideo, TruncatedVideo };
    Kind kind = Kind::SetAside;
    std::string file;
    int line = 0; ///< 0 for a video
    std::string detail;
};

struct ImportReport {
    int videosAdded = 0;
    int imported = 0; ///< with those that were clipped, or whose video is missing
    int alreadyPresent = 0;
    std::map<std::string, int> importedBySplit;
    std::vector<ImportNote> notes;

    std::ptrdiff_t count(ImportNote::Kind kind) const {
        return std::ranges::count(notes, kind, &ImportNote::kind);
    }
};

/// Sorts dropped or named paths into videos and query files.
ImportRequest importRequestFor(const std::vector<std::filesystem::path>& paths);
ImportPlan planImport(const ImportRequest& request);
/// One transaction. Repeating it adds nothing.
ImportReport applyImport(Project& project, const ImportPlan& plan, Progress& progress);

} // namespace paralens
