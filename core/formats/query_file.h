#pragma once

#include "domain/query.h"

#include <filesystem>

namespace paralens {

struct QueryRow {
    int line = 0;
    Query query;         ///< its id and split are empty unless the file gives them
    std::string problem; ///< why the row cannot be used
};

struct QueryFile {
    std::string format;
    std::vector<QueryRow> rows;
};

/// Recognises the format from the content. A bad row is returned with its problem; a bad file throws.
QueryFile readQueryFile(const std::filesystem::path& path);

} // namespace paralens
