#pragma once

#include "domain/progress.h"
#include "store/project.h"

namespace paralens {

/// Makes a small project of the package among the user's data, and returns its folder. The same package gives
/// the same folder again, with the work that was done in it.
std::filesystem::path unpackForReview(const std::filesystem::path& file, Progress& progress);

/// Everybody's decisions, to be merged elsewhere. Returns how many stand.
std::size_t exportVotes(const Project& project, const std::filesystem::path& file);

} // namespace paralens
