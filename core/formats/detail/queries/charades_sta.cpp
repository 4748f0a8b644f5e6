// VIDEO START END##sentence. A record is what comes before the sentence.
#include "formats/detail/cells.h"
#include "formats/detail/delimited.h"
#include "formats/detail/queries/formats.h"

namespace paralens {

std::optional<QueryFile> readCharadesSta(const Document& document) {
    if (document.syntax() != Document::Syntax::Text || document.text().find("##") == std::string_view::npos) {
        return std::nullopt;
    }
    QueryFile file;
    std::size_t fitting = 0;
    for (const TextLine& source : document.lines()) {
        QueryRow& row = file.rows.emplace_back(QueryRow{source.number});
        // A spreadsheet quotes the lines that hold a comma.
        const bool isQuoted = source.text.starts_with('"') && source.text.ends_with('"');
        const std::string line(isQuoted ? cellsOfLine(source.text, '\0').front() : source.text);
        const std::size_t mark = line.find("##");
        const std::string head = tidy(line.substr(0, mark));
        const std::size_t end = head.rfind(' ');
        const std::size_t start = end == std::string::npos ? end : head.rfind(' ', end - 1);
        if (mark == std::string::npos || start == std::string::npos) {
            row.problem = "it is not of the form VIDEO START END##sentence";
            continue;
        }
        ++fitting;
        row.record = head;
        noteProblem(row.problem, [&] {
            row.query.videoName = nameIn(head.substr(0, start));
            row.query.text = textIn(line.substr(mark + 2));
            row.query.span = spanIn(head.substr(start + 1, end - start - 1), head.substr(end + 1));
        });
    }
    return isRecognised(fitting, file.rows.size()) ? std::optional(std::move(file)) : std::nullopt;
}

WrittenQueries writeCharadesSta(const std::string& /*layout*/, RowsToWrite rows) {
    WrittenQueries written{.extension = ".txt"};
    for (const RowToWrite& row : rows) {
        written.bytes += row.record + "##" + tidy(row.query.text) + '\n';
    }
    return written;
}

} // namespace paralens
