#pragma once

#include "store/project.h"

namespace paralens {

struct MergeReport {
    std::vector<std::string> reviewers;
    std::size_t changed = 0;   ///< votes that are new, different or taken back
    std::size_t unchanged = 0; ///< those that the project had
    std::size_t written = 0;   ///< texts that reviewers edited, relabelled or wrote, and that are new here
    std::vector<std::string> setAside; ///< each with its cause and, in a spreadsheet, its line
};

/// Takes in a file of votes or a spreadsheet, whole or not at all. The same file a second time changes
/// nothing. `reviewer` names whoever filled in a spreadsheet, in place of its own column.
MergeReport mergeVotes(Project& project, const std::filesystem::path& file, const std::string& reviewer = {});

/// Whether it is for mergeVotes, by a glance at it.
bool looksLikeVotes(const std::filesystem::path& file);

} // namespace paralens
