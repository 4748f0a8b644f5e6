#pragma once

#include "formats/detail/queries/columns.h"

namespace paralens {

/// A dataset whose file is a table, and what it means beyond what its columns say.
struct TableDialect {
    std::string_view name;
    /// Whether the table is this dataset's. If so, it may adjust the columns.
    bool (*claim)(const Table& table, QueryColumns& columns);
    void (*complete)(Query& query);
};

/// The last one claims every table.
std::span<const TableDialect> tableDialects();

} // namespace paralens
