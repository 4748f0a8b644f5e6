#pragma once

#include "workflows/import.h"
#include "workflows/import/dataset.h"

namespace paralens {

/// `path` itself if it is a file, else the files below it that `isWanted`. `what` names them in an error.
std::vector<std::filesystem::path> filesUnder(const std::filesystem::path& path,
                                              bool (*isWanted)(const std::filesystem::path&),
                                              const char* what);

/// The project's videos as they will be: new files get id 0, and a file that moved or changed keeps its id.
std::vector<Video> mergedVideos(const Project& project, std::span<const std::filesystem::path> paths,
                                ImportReport& report, Progress& progress);

/// Features that are copied into the project's folder. Unless they are kept, the copies go again.
class StagedFeatures {
public:
    explicit StagedFeatures(Project& project) : m_project(project) {}
    StagedFeatures(const StagedFeatures&) = delete;
    ~StagedFeatures();

    void read(const FeatureImport& request, const Dataset& dataset, ImportReport& report, Progress& progress);
    void save();
    void keep() { m_newFiles.clear(); }

private:
    Project& m_project;
    FeatureSet m_set;
    std::vector<ImportedFeatures> m_features;
    std::vector<std::filesystem::path> m_newFiles;
};

/// The length of each stored query's video, by the query's id.
using KnownLengths = std::unordered_map<std::string, double>;
KnownLengths knownLengths(const Project& project);

/// Adds the dataset's queries, and brings stored ones up to date with videos and lengths that are new since
/// `before`.
void importQueries(Project& project, const Dataset& dataset, const KnownLengths& before,
                   ImportReport& report);
void importVariants(Project& project, std::span<const std::filesystem::path> files, ImportReport& report);
void importPredictions(Project& project, const PredictionImport& request, const std::string& split,
                       ImportReport& report);

} // namespace paralens
