#pragma once

#include "domain/error.h"
#include "domain/progress.h"
#include "formats/query_file.h"
#include "store/project.h"
#include "workflows/import/report.h"

namespace paralens {

struct FeatureImport {
    std::vector<std::filesystem::path> paths; ///< files, or folders to search
    std::string name = "features";            ///< of the set that they join, and of the model that uses it
    /// For files without timestamps: the seconds from one row to the next, or else 0 and `areSpread`.
    double strideSeconds = 0;
    bool areSpread = false;  ///< evenly over the length that the dataset states
    std::string textEncoder; ///< that shares their space: "siglip", a folder, or an attached worker

    /// From seconds, or "whole". False if it is neither.
    bool setStride(std::string_view text);
};

struct PredictionImport {
    std::vector<std::filesystem::path> files; ///< one for each seed
    std::filesystem::path lossLog;
    ModelName model;
    /// If empty: the project's one named test set, or else the originals of the split.
    std::string testSet;
    bool replaces = false; ///< the model's earlier predictions on that set, instead of adding seeds
};

struct ImportRequest {
    std::vector<std::filesystem::path> videos; ///< files, or folders to search
    std::vector<std::filesystem::path> queryFiles;
    /// If empty: the split of a list that names the video, else the row's own, else "test" or "val" if the
    /// file's name says so, else "train". Where the request has lists of ids, it is theirs.
    std::string split;
    ColumnChoice columns;
    FeatureImport features;
    std::vector<std::filesystem::path> variantFiles;
    PredictionImport predictions;
};

/// The request lacks what only the user can say: the stride of features, or what a table's columns hold.
class IncompleteImport : public Error {
public:
    using Error::Error;
    explicit IncompleteImport(const Error& cause) : Error(cause) {}
};

/// Sorts dropped or named paths by what they hold.
ImportRequest importRequestFor(const std::vector<std::filesystem::path>& paths);

/// Makes the project if it is new. If it fails, nothing is made or changed. Repeating it adds nothing.
ImportReport importInto(const std::filesystem::path& folder, const ImportRequest& request,
                        Progress& progress);

} // namespace paralens
