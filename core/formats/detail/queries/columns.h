#pragma once

#include "formats/detail/table.h"
#include "formats/query_file.h"

namespace paralens {

/// The ways in which a cell names the right option.
enum class Spelling { Position, Text, Letter };
inline constexpr std::array kSpellings{Spelling::Position, Spelling::Text, Spelling::Letter};

/// Which column of a table of queries holds what.
struct QueryColumns {
    std::array<int, kColumns.size()> named{};
    int spanList = kNoColumn;
    int labelled = kNoColumn;
    std::vector<int> options;
    int optionList = kNoColumn;   ///< all the options in one cell
    bool isCaptionChoice = false; ///< the options are captions, so no question is needed
    int firstPosition = 0;
    std::array<int, kSpellings.size()> votes{}; ///< how many rows' answers make sense in each spelling

    int operator[](Column column) const { return named[static_cast<std::size_t>(column)]; }
    int& operator[](Column column) { return named[static_cast<std::size_t>(column)]; }
    bool has(Column column) const { return (*this)[column] != kNoColumn; }
    bool hasOptions() const { return !options.empty() || optionList != kNoColumn; }
    int votesFor(Spelling spelling) const { return votes[static_cast<std::size_t>(spelling)]; }
    int& votesFor(Spelling spelling) { return votes[static_cast<std::size_t>(spelling)]; }
};

const HeadingKeys& answerHeadings();

/// A heading in `choice` that `header` lacks.
std::optional<std::string> missingHeading(const Header& header, const ColumnChoice& choice);

/// Whether the header has all that was chosen, and enough to make queries of.
bool headsQueries(const Header& header, const ColumnChoice& choice);

QueryColumns columnsOf(const Table& table, const ColumnChoice& choice);

/// Throws if reading the table with these columns would quietly lose or mistake something.
void checkColumns(const Document& document, const Table& table, const QueryColumns& columns,
                  const ColumnChoice& choice);

/// The choice that gives `columns` again.
ColumnChoice choiceOf(const Header& header, const QueryColumns& columns);

} // namespace paralens
