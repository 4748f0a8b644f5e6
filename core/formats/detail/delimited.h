#pragma once

#include "formats/detail/table.h"

namespace paralens {

/// CSV records, without the empty ones. `width` is the header's, which settles what a stray quotation mark
/// means. Throws if a quoted cell never ends.
std::vector<TableRow> readRecords(std::string_view text, int firstLine, char separator, std::size_t width);

/// The cells of a record that must end on its line.
std::vector<std::string> cellsOfLine(std::string_view line, char separator, std::size_t width = 0);

/// One record and its line break, quoted where that is needed.
std::string writeRecord(const std::vector<std::string>& cells, char separator);

} // namespace paralens
