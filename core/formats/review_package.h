#pragma once

#include "domain/query.h"
#include "review/ledger.h"

#include <filesystem>
#include <set>

namespace paralens {

inline constexpr const char* kPackageExtension = ".plreview";
inline constexpr const char* kVotesExtension = ".plvotes";

/// One reviewer's share. It holds nobody's votes, and no path.
struct ReviewPackage {
    struct Case {
        Query query;  ///< only its id, text, options and answer
        int clip = 0; ///< numbered from 1; 0 if there is none
    };
    std::string reviewer;
    std::string guidelines;
    std::vector<Case> cases;
    std::vector<ReviewItem> items;
};

/// "clips/7.mp4", within a package or beside a spreadsheet.
std::string clipName(int clip);
std::set<int> clipsOf(const ReviewPackage& package);

/// A zip archive of review.json and the clips, which are taken from `clipName` under `clipsRoot`.
void writePackage(const std::filesystem::path& file, const ReviewPackage& package,
                  const std::filesystem::path& clipsRoot);
ReviewPackage readPackage(const std::filesystem::path& file);
/// The same for two packages with the same content.
std::string describedInJson(const ReviewPackage& package);

/// Decisions, with the items that they are on.
std::string votesInJson(const ReviewChange& votes);
ReviewChange readVotes(const std::filesystem::path& file);

} // namespace paralens
