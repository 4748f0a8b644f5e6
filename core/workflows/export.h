#pragma once

#include "formats/query_writer.h"
#include "workflows/evaluation/matching.h"
#include "workflows/workspace.h"

namespace paralens {

/// A test set as a query file: in its dataset's own format or, if it comes from several kinds of file, as a
/// plain table. The same set always gives the same file.
struct ExportedQueries {
    std::string format;
    WrittenQueries written;
    std::vector<ListedWording> listed;
};
ExportedQueries exportedQueries(const Project& project, const TestSet& set);

struct ExportReport {
    std::vector<std::filesystem::path> files;
    std::string format;
    std::size_t entries = 0;
};

/// Writes the query file, and beside it a key that says what each entry is. A `file` without an extension
/// gets its format's.
ExportReport exportTestSet(const Project& project, const std::string& setName, std::filesystem::path file);

/// The variants, weights and attributes of a split's queries, which are made if need be. The default is
/// "train".
ExportReport exportTrainingPack(Workspace& workspace, const std::string& split,
                                const std::filesystem::path& file, std::uint64_t seed, Progress& progress);

} // namespace paralens
