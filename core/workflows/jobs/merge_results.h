#pragma once

#include "workflows/workspace.h"

namespace paralens {

/// Trainings are stored in their grid's order, so that the table is the one that `train` would have given.
enum class AfterGap { Wait, Merge };

struct ResultsReport {
    std::size_t parts = 0;   ///< of the jobs that the files belong to
    std::size_t merged = 0;  ///< by this call
    std::size_t missing = 0; ///< with no result, now or earlier
    std::size_t waiting = 0; ///< trainings that have a result, but follow one that has none
    // What the newly merged parts held.
    std::size_t videos = 0;
    std::size_t queries = 0;
    std::size_t trainings = 0;
    std::vector<std::string> notes;
    std::vector<std::string> refusals; ///< each of one file or folder, of which nothing was taken
};

/// Takes in result files, or the folders that hold them, of jobs that this project packed. A part that was
/// merged before changes nothing.
ResultsReport mergeResults(Workspace& workspace, std::span<const std::filesystem::path> paths,
                           AfterGap afterGap, Progress& progress);

/// Whether it is for mergeResults, by its name or those in it.
bool looksLikeResults(const std::filesystem::path& path);

} // namespace paralens
