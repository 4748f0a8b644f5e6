#pragma once

#include "domain/progress.h"
#include "store/project.h"

namespace paralens {

struct PackRequest {
    std::filesystem::path folder;
    std::vector<std::string> reviewers;
    double overlap = 0.2;    ///< the fraction of the queries that every reviewer gets
    std::string split;       ///< if empty, whatever is up for review
    std::size_t queries = 0; ///< if not 0, a random sample of this many
    bool asSpreadsheets = false;
    std::uint64_t seed = 0;
};

struct PackedShare {
    std::string reviewer;
    std::filesystem::path file;
    std::size_t queries = 0;
    std::size_t items = 0;
    std::size_t clips = 0;
};

struct PackReport {
    std::vector<PackedShare> shares;
    std::size_t withoutClip = 0;       ///< queries
    std::vector<std::string> failures; ///< of videos that have a file
};

/// Writes each reviewer's share of the queue, less what they have decided: a package, or a folder with a
/// spreadsheet. It replaces no spreadsheet, since that may hold votes.
PackReport packForReview(const Project& project, const PackRequest& request, Progress& progress);

/// A file name, without its extension, that is safe on any system.
std::string fileNameFor(const std::string& reviewer);

} // namespace paralens
