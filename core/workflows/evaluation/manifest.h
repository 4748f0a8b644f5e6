#pragma once

#include "metrics/cases.h"
#include "store/project.h"

namespace paralens {

/// All that a table is made from, by names and digests of what a project stores.
struct Manifest {
    struct Row {
        std::string name;
        bool isBlind = false;
        ModelName model;
        std::vector<std::string> seeds; ///< each one's PredictionRun::madeBy
        bool sharesBase = false;
    };
    std::filesystem::path project;
    std::string title;
    std::string testSet;
    std::string testSetDigest;
    std::vector<Row> rows;
    TableSettings settings;
    std::vector<std::string> notes;
    std::string figuresDigest; ///< of the table that it first gave
};

/// Runs no model. Throws if the project lacks the test set or any of the predictions.
RobustnessTable tableOf(const Project& project, const Manifest& manifest, Progress& progress);
/// Those behind one of that table's figures, worst first.
std::vector<Case> casesOf(const Project& project, const Manifest& manifest, const FigureKey& key);
std::string figuresDigestOf(const RobustnessTable& table);

/// The project's path is kept relative to `folder`, which is to hold the file.
std::string serializeManifest(const Manifest& manifest, const std::filesystem::path& folder);
Manifest readManifest(const std::filesystem::path& file);

} // namespace paralens
