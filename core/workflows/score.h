#pragma once

#include "formats/query_file.h"
#include "metrics/robustness.h"
#include "workflows/import/report.h"

namespace paralens {

struct ScoreRequest {
    /// One file of queries, with any companions: lengths, or a list of the ids to score.
    std::vector<std::filesystem::path> truth;
    std::vector<std::filesystem::path> predictions; ///< one for each seed
    std::vector<std::filesystem::path> against;     ///< the same, of a model to compare with
    std::string split;                              ///< only the rows that the file puts in it
    ColumnChoice columns;
    Conventions conventions;
    std::uint64_t seed = 0;
};

struct ScoreReport {
    RobustnessTable table;
    std::vector<ImportNote> notes;
};

/// Scores files against a dataset's own queries, with no project.
ScoreReport scoreFiles(const ScoreRequest& request, Progress& progress);

} // namespace paralens
