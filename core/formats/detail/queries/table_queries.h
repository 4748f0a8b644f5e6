#pragma once

#include "formats/detail/queries/formats.h"
#include "formats/detail/queries/table_dialects.h"

namespace paralens {

/// All that writing a table needs besides its rows. A row's record is its source text.
struct TableLayout {
    Table::Syntax syntax = Table::Syntax::Delimited;
    char separator = ',';
    std::vector<std::string> headings;
    QueryColumns columns;
};

std::string serialized(const TableLayout& layout);

/// Gives nothing unless the document is a table that `headsQueries`.
std::optional<QueryFile> readTableQueries(const Document& document, const ColumnChoice& choice);

WrittenQueries writeTableQueries(const TableDialect& dialect, const std::string& layout, RowsToWrite rows);
WrittenQueries writePlainTable(RowsToWrite rows);

} // namespace paralens
