#pragma once

#include "domain/query.h"

#include <span>

namespace paralens {

struct RowToWrite {
    Query query;             ///< as the model is to see it: a variant has its own text, or its own options
    std::string record;      ///< of the original
    std::int64_t number = 0; ///< 0 for the original; else a stable 11-digit number, unique in the file
};

struct WrittenQueries {
    std::string bytes;
    std::string extension;          ///< such as ".jsonl"
    std::vector<std::size_t> order; ///< for each entry of the file, its index among the rows given
    std::vector<std::string> ids;   ///< for each row given, the id that a reader sees; empty if it has none
};

/// Writes rows in the format and layout that `readQueryFile` found, so that the dataset's scripts read them.
///
/// An original keeps its native id. A variant's id is its number where the native id is an integer. Any other
/// ends in the number, and keeps what scripts derive from ids, such as STAR's type. An empty `format` gives a
/// plain CSV with an id column, which holds every field of a query.
WrittenQueries writeQueries(const std::string& format, const std::string& layout,
                            std::span<const RowToWrite> rows);

} // namespace paralens
