#include "formats/detail/table.h"

#include "domain/error.h"
#include "formats/detail/cells.h"
#include "formats/detail/delimited.h"
#include "formats/detail/json_table.h"

#include <algorithm>
#include <array>

namespace paralens {
namespace {

constexpr std::size_t kMaxTitleLines = 30;
constexpr std::size_t kMaxHeaderBytes = 100'000;
constexpr std::array kSeparators{',', ';', '\t', '|'};

Header headerOf(const TextLine& line, char separator) {
    Header header;
    if (line.text.size() <= kMaxHeaderBytes) {
        for (const std::string& cell : cellsOfLine(line.text, separator)) {
            header.add(tidy(cell));
        }
    }
    return header;
}

Table tableUnder(const Document& document, const TextLine& line, char separator) {
    Table table{Table::Syntax::Delimited, separator, headerOf(line, separator)};
    const std::string_view rest(line.text.data() + line.text.size(),
                                document.text().data() + document.text().size());
    table.rows = readRecords(rest, line.number, separator, table.header.names.size());
    std::erase_if(table.rows, [&table](const TableRow& row) {
        return std::ranges::equal(row.cells, table.header.names, {}, tidy);
    });
    return table;
}

std::span<const TextLine> possibleHeaders(const Document& document) {
    return std::span(document.lines()).first(std::min(document.lines().size(), kMaxTitleLines));
}

} // namespace

const HeadingKeys& videoHeadings() {
    static const HeadingKeys keys{"video",   "videoid", "videoname", "videofile", "videopath", "vid",
                                  "vidname", "clip",    "clipid",    "file",      "filename",  "path"};
    return keys;
}

const HeadingKeys& textHeadings() {
    static const HeadingKeys keys{"text", "query", "sentence", "caption", "question", "description"};
    return keys;
}

const HeadingKeys& startHeadings() {
    static const HeadingKeys keys{"start",  "starttime", "startseconds", "startsec",
                                  "starts", "begin",     "begintime",    "from"};
    return keys;
}

const HeadingKeys& endHeadings() {
    static const HeadingKeys keys{"end", "endtime", "endseconds", "endsec", "ends", "stop", "stoptime", "to"};
    return keys;
}

const HeadingKeys& idHeadings() {
    static const HeadingKeys keys{"queryid", "qid", "questionid", "senid", "id", "key"};
    return keys;
}

void Header::add(const std::string& name) {
    names.push_back(name);
    keys.push_back(headingKey(name));
}

int Header::find(const HeadingKeys& candidates) const {
    const auto best = std::ranges::find_first_of(candidates, keys);
    return best != candidates.end() ? static_cast<int>(std::ranges::find(keys, *best) - keys.begin())
                                    : kNoColumn;
}

bool Header::hasAll(const HeadingKeys& wanted) const {
    return std::ranges::all_of(wanted, [this](std::string_view key) { return has({key}); });
}

std::string_view Table::firstIn(int column) const {
    const auto found =
        std::ranges::find_if(rows, [column](const TableRow& row) { return !row[column].empty(); });
    return found != rows.end() ? (*found)[column] : std::string_view();
}

std::optional<Table> findTable(const Document& document, const std::function<bool(const Header&)>& accepts) {
    if (document.syntax() != Document::Syntax::Text) {
        std::optional<Table> table = tableOfObjects(document);
        return table && accepts(table->header) ? std::move(table) : std::nullopt;
    }
    for (const TextLine& line : possibleHeaders(document)) {
        for (const char separator : kSeparators) {
            if (accepts(headerOf(line, separator))) {
                return tableUnder(document, line, separator);
            }
        }
    }
    return std::nullopt;
}

std::optional<Table> guessTable(const Document& document) {
    if (document.syntax() != Document::Syntax::Text) {
        return tableOfObjects(document);
    }
    const std::span lines = possibleHeaders(document);
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        const auto width = [&](char separator) {
            const Header header = headerOf(lines[index], separator);
            const bool fits = header.size() - std::ranges::count(header.names, "") >= 2 &&
                              header.size() == headerOf(lines[index + 1], separator).size();
            return fits ? header.size() : 0;
        };
        if (const char separator = std::ranges::max(kSeparators, {}, width); width(separator) > 0) {
            return tableUnder(document, lines[index], separator);
        }
    }
    return std::nullopt;
}

void requireDistinct(const Document& document, const Header& header, const std::vector<int>& columns) {
    for (const int column : columns) {
        if (column != kNoColumn && std::ranges::count(header.names, header.names[column]) > 1) {
            throw Error(document.name(), "it has two columns named " + cited(header.names[column]),
                        "Rename or remove one");
        }
    }
}

} // namespace paralens
