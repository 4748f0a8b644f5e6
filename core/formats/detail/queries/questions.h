#pragma once

#include "formats/detail/queries/columns.h"

namespace paralens {

struct SpelledAnswer {
    int index = -1;
    Spelling spelling = Spelling::Position;
};

/// The text within one element of a list of options: the element itself, or a member of it.
Json optionTextOf(const Json& element);

std::vector<std::string> optionsIn(const TableRow& row, const QueryColumns& columns);

/// Where an answer makes sense in several spellings, as "2" does among numbers, the rest of its column
/// decides.
SpelledAnswer answerIn(std::string_view cell, const std::vector<std::string>& options,
                       const QueryColumns& columns);

std::string spelled(const Query& question, Spelling spelling, const QueryColumns& columns);

/// Fills in `columns.votes`. Throws if the positions count from another number than the headings say.
void countSpellings(const Document& document, const Table& table, QueryColumns& columns);

} // namespace paralens
