// Clip, four times in the film, sentence and perhaps one more cell, with tabs between them and no quoting.
// The clip is a video of its own, so the times are no span. A record is the line.
#include "domain/text.h"
#include "formats/detail/cells.h"
#include "formats/detail/delimited.h"
#include "formats/detail/queries/formats.h"

#include <QRegularExpression>

namespace paralens {
namespace {

constexpr std::size_t kLsmdcSentence = 5;

bool isLsmdcLine(const TextLine& line) {
    static const QRegularExpression shape(R"(^[^\t]*(\t[ "]*\d+\.\d\d\.\d\d\.\d+[ "]*){4}\t)");
    return line.text.find('\t') != std::string_view::npos &&
           shape.match(QString::fromUtf8(QByteArrayView(line.text))).hasMatch();
}

/// A quotation mark is text, unless the line is just what a spreadsheet makes of a sentence that holds one.
std::vector<std::string> lsmdcCells(std::string_view line) {
    const std::vector<std::string> unquoted = cellsOfLine(line, '\t');
    const bool isResaved = line.starts_with('"') || writeRecord(unquoted, '\t') == std::string(line) + '\n';
    return isResaved && unquoted.size() > kLsmdcSentence ? unquoted : splitAt(line, '\t');
}

} // namespace

std::optional<QueryFile> readLsmdc(const Document& document) {
    if (!isRecognised(std::ranges::count_if(document.lines(), isLsmdcLine), document.lines().size())) {
        return std::nullopt;
    }
    QueryFile file;
    for (const TextLine& line : document.lines()) {
        QueryRow& row = file.rows.emplace_back(QueryRow{line.number});
        noteProblem(row.problem, [&] {
            if (!isLsmdcLine(line)) {
                throw RowProblem("it is not a clip, four times and a sentence with tabs between them");
            }
            const std::vector<std::string> cells = lsmdcCells(line.text);
            row.record = joined(cells, "\t");
            row.query.videoName = nameIn(cells.front());
            row.query.text = textIn(cells[kLsmdcSentence]);
        });
    }
    return file;
}

WrittenQueries writeLsmdc(const std::string& /*layout*/, RowsToWrite rows) {
    WrittenQueries written{.extension = ".csv"};
    for (const RowToWrite& row : rows) {
        std::vector<std::string> cells = splitAt(row.record, '\t');
        cells.at(kLsmdcSentence) = tidy(row.query.text);
        written.bytes += joined(cells, "\t") + '\n';
    }
    return written;
}

} // namespace paralens
