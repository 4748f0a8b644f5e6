#pragma once

#include "formats/query_file.h"
#include "store/records.h"
#include "workflows/import/report.h"

#include <span>

namespace paralens {

/// Query files with their companions, as read.
struct Dataset {
    struct Source {
        std::string fileName;
        QueryFile file; ///< a row's split is its own, or empty
        std::string splitOfName;
    };
    std::vector<Source> sources;
    std::vector<VideoDetails> details;
    std::string forcedSplit; ///< of every row
    bool hasLists = false;

    /// `listed` is the split of a list that names the row's video, or empty.
    std::string splitOf(const Source& source, const Query& query, const std::string& listed) const;
};

/// `split` as ImportRequest has it.
Dataset readDataset(std::span<const std::filesystem::path> files, const ColumnChoice& columns,
                    const std::string& split);

/// "validation" as "val", and so on.
std::string standardSplit(const std::string& name);

/// A note if the query's spans reach outside a video of that length. Its kind is SetAside if nothing is left.
std::optional<ImportNote> clippingNote(const Query& query, double videoSeconds, const std::string& file,
                                       int line);

} // namespace paralens
