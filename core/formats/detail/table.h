#pragma once

#include "formats/detail/document.h"

#include <functional>
#include <optional>

namespace paralens {

/// Columns are counted from 0. This one is empty in every row.
inline constexpr int kNoColumn = -1;

using HeadingKeys = std::vector<std::string_view>;

// How the columns that several kinds of file share are spelled, best first.
const HeadingKeys& videoHeadings();
const HeadingKeys& textHeadings();
const HeadingKeys& startHeadings();
const HeadingKeys& endHeadings();
const HeadingKeys& idHeadings();

struct Header {
    std::vector<std::string> names;
    std::vector<std::string> keys; ///< the `headingKey` of each name

    void add(const std::string& name);
    int size() const { return static_cast<int>(names.size()); }
    /// The column with the first of `candidates` that is there.
    int find(const HeadingKeys& candidates) const;
    bool has(const HeadingKeys& candidates) const { return find(candidates) != kNoColumn; }
    bool hasAll(const HeadingKeys& wanted) const;
};

struct TableRow {
    int line = 0;
    std::vector<std::string> cells;
    std::string_view source;
    std::string problem;

    std::string_view operator[](int column) const {
        return column >= 0 && column < std::ssize(cells) ? cells[column] : std::string_view();
    }
};

/// Delimited text, or JSON objects whose keys serve as headings. A nested value's cell holds its JSON.
struct Table {
    enum class Syntax { Delimited, JsonLines, JsonList };

    Syntax syntax = Syntax::Delimited;
    char separator = ',';
    Header header;
    std::vector<TableRow> rows;

    /// The column's first cell that is not empty.
    std::string_view firstIn(int column) const;
};

/// Title rows are passed over until `accepts` takes a line for the header.
std::optional<Table> findTable(const Document& document, const std::function<bool(const Header&)>& accepts);

/// The table in a file whose headings mean nothing to us.
std::optional<Table> guessTable(const Document& document);

/// Throws if one of `columns` shares its heading with another column.
void requireDistinct(const Document& document, const Header& header, const std::vector<int>& columns);

} // namespace paralens
