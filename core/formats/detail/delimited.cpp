#include "formats/detail/delimited.h"

#include "domain/error.h"
#include "domain/text.h"
#include "formats/detail/cells.h"

#include <csv.h>

#include <algorithm>

namespace paralens {
namespace {

/// Reads one record, a line at a time.
class RecordParser {
public:
    RecordParser(char separator, unsigned char options) {
        csv_init(&m_parser, options | CSV_REPALL_NL);
        csv_set_delim(&m_parser, separator);
    }
    RecordParser(const RecordParser&) = delete;
    RecordParser& operator=(const RecordParser&) = delete;
    ~RecordParser() { csv_free(&m_parser); }

    /// False if the line breaks the rules of quoting.
    bool take(std::string_view line) { return parse(line) && parse("\n"); }
    bool isComplete() const { return m_complete; }
    std::vector<std::string>& cells() { return m_cells; }

private:
    bool parse(std::string_view bytes) {
        const auto onCell = [](void* cell, std::size_t size, void* self) {
            static_cast<RecordParser*>(self)->m_cells.emplace_back(
                std::string_view(static_cast<const char*>(cell), size));
        };
        const auto onEnd = [](int /*terminator*/, void* self) {
            static_cast<RecordParser*>(self)->m_complete = true;
        };
        return csv_parse(&m_parser, bytes.data(), bytes.size(), onCell, onEnd, this) == bytes.size();
    }

    csv_parser m_parser{};
    std::vector<std::string> m_cells;
    bool m_complete = false;
};

} // namespace

std::vector<std::string> cellsOfLine(std::string_view line, char separator, std::size_t width) {
    RecordParser parser(separator, 0);
    parser.take(line);
    std::vector<std::string> literal = splitAt(line, separator);
    const bool swallowedCells = parser.cells().size() < width && literal.size() == width;
    return parser.isComplete() && !swallowedCells ? std::move(parser.cells()) : std::move(literal);
}

std::vector<TableRow> readRecords(std::string_view text, int firstLine, char separator, std::size_t width) {
    const std::vector<TextLine> lines = filledLines(text, firstLine);
    std::vector<TableRow> rows;
    rows.reserve(lines.size());
    for (auto first = lines.begin(); first != lines.end();) {
        RecordParser parser(separator, CSV_STRICT);
        auto last = first;
        while (parser.take(last->text) && !parser.isComplete()) {
            if (++last == lines.end()) {
                throw Error(concat("Line ", first->number, " of the table"),
                            "a quotation mark opens a cell and none closes it");
            }
        }
        // A quotation mark that is part of the text must not join this line to the next ones.
        last = parser.isComplete() ? last : first;
        TableRow row{
            first->number,
            parser.isComplete() ? std::move(parser.cells()) : cellsOfLine(first->text, separator, width),
            {first->text.begin(), last->text.end()}};
        const auto filled = std::find_if(row.cells.rbegin(), row.cells.rend(),
                                         [](const std::string& cell) { return !tidy(cell).empty(); });
        if (std::cmp_greater(row.cells.rend() - filled, width)) {
            row.problem =
                "it has more cells than the header; put text that holds the separator in quotation marks";
        }
        if (filled != row.cells.rend()) {
            rows.push_back(std::move(row));
        }
        first = last + 1;
    }
    return rows;
}

std::string writeRecord(const std::vector<std::string>& cells, char separator) {
    const std::string special{separator, '"', '\n', '\r'};
    std::vector<std::string> written = cells;
    for (std::string& cell : written) {
        if (cell.find_first_of(special) != std::string::npos) {
            std::string wrapped(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
            csv_write(wrapped.data(), wrapped.size(), cell.data(), cell.size());
            cell = std::move(wrapped);
        }
    }
    return joined(written, {&separator, 1}) + '\n';
}

} // namespace paralens
