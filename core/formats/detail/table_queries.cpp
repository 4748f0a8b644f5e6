#include "domain/error.h"
#include "domain/text.h"
#include "formats/detail/delimited.h"
#include "formats/detail/readers.h"

#include <QRegularExpression>

namespace paralens {
namespace {

constexpr qsizetype kMaxTitleLines = 30;

/// Which column holds what; -1 if none does.
struct Columns {
    qsizetype count = 0;
    qsizetype video = -1;
    qsizetype text = -1;
    qsizetype start = -1;
    qsizetype end = -1;
    qsizetype id = -1;
    qsizetype split = -1;
    qsizetype answer = -1;
    std::vector<qsizetype> options;
};

Columns columnsOf(QStringList header) {
    static const QRegularExpression decoration(R"(\((s|sec|secs|seconds)\)|[^a-z0-9])");
    static const QRegularExpression option("^(a|option|choice)\\d+$|^(option|choice)?[a-h]$");
    for (QString& name : header) {
        name = name.toLower().remove(decoration);
    }
    const auto first = [&header](std::initializer_list<const char*> names) -> qsizetype {
        const auto* found =
            std::ranges::find_if(names, [&](const char* name) { return header.contains(name); });
        return found != names.end() ? header.indexOf(*found) : -1;
    };
    Columns columns{header.size(),
                    first({"video", "videoid", "videoname", "videofile", "videopath", "vid", "clip", "clipid",
                           "file", "filename", "path"}),
                    first({"text", "query", "sentence", "caption", "question", "description"}),
                    first({"start", "starttime", "startseconds", "startsec", "starts", "begin", "from"}),
                    first({"end", "endtime", "endseconds", "endsec", "ends", "stop", "to"}),
                    first({"queryid", "qid", "id", "key"}),
                    first({"split"}),
                    first({"answer"})};
    for (qsizetype index = 0; index < header.size(); ++index) {
        if (columns.answer >= 0 && option.match(header[index]).hasMatch()) {
            columns.options.push_back(index);
        }
    }
    return columns;
}

/// The answer is an option's text, its letter, or its position. Positions count from the number in the
/// first option's heading, so from 0 under a0, a1... and from 1 under option1, option2...
void readQuestion(const QStringList& cells, const Columns& columns, int firstPosition, QueryRow& row) {
    QStringList options;
    for (const qsizetype column : columns.options) {
        options += cells.value(column);
    }
    while (!options.isEmpty() && options.last().isEmpty()) {
        options.removeLast();
    }
    const QString answer = cells.value(columns.answer);
    if (options.isEmpty() && answer.isEmpty()) {
        return;
    }
    bool isNumber = false;
    const double number = answer.toDouble(&isNumber) - firstPosition;
    const bool isPosition = isNumber && number >= 0 && number < static_cast<double>(options.size()) &&
                            number == std::floor(number);
    qsizetype index = isPosition ? qRound(number) : -1;
    if (index < 0) {
        index = options.indexOf(QRegularExpression(QRegularExpression::escape(answer),
                                                   QRegularExpression::CaseInsensitiveOption));
    }
    if (index < 0 && answer.size() == 1) {
        index = QString("abcdefgh").indexOf(answer.toLower());
    }
    if (options.size() < 2 || options.contains(QString())) {
        row.problem = "a question needs two or more options, with none left empty between them";
    } else if (index < 0 || index >= options.size()) {
        row.problem = "its answer, " + inQuotes(answer.toStdString()) + ", is not one of its options";
    }
    row.query.answer = static_cast<int>(index);
    for (const QString& option : options) {
        row.query.options.push_back(option.toStdString());
    }
}

QueryRow rowOf(const Record& record, const Columns& columns, int firstPosition) {
    if (record.unclosedQuote) {
        throw Error(concat("Line ", record.line, " of the table"),
                    "a quotation mark opens a cell and none closes it");
    }
    const QStringList& cells = record.cells;
    QueryRow row{record.line,
                 {.id = cells.value(columns.id).toStdString(),
                  .videoName = cells.value(columns.video).toStdString(),
                  .text = cells.value(columns.text).toStdString(),
                  .split = cells.value(columns.split).toStdString()}};
    if (!cells.value(columns.start).isEmpty() || !cells.value(columns.end).isEmpty()) {
        readSpan(cells.value(columns.start), cells.value(columns.end), row);
    }
    if (!columns.options.empty()) {
        readQuestion(cells, columns, firstPosition, row);
    }
    if (!cells.mid(columns.count).join(QString()).isEmpty()) {
        row.problem =
            "it has more cells than the header; put text that holds the separator in quotation marks";
    }
    return row;
}

std::vector<QueryRow> rowsOf(const std::vector<Record>& records, const Columns& columns) {
    const Record& header = records.front();
    if ((columns.start < 0) != (columns.end < 0)) {
        throw Error(concat("The header on line ", header.line),
                    "it has a column for only one of start and end");
    }
    // Passing over these would silently turn moments or questions into captions.
    static const QRegularExpression timing("(start|begin).*|timestamps?|span",
                                           QRegularExpression::CaseInsensitiveOption);
    if (const qsizetype other = header.cells.indexOf(timing); columns.start < 0 && other >= 0) {
        throw Error("The column " + inQuotes(header.cells[other].toStdString()),
                    "its unit or form is not known", "Give spans in seconds, in columns named start and end");
    }
    if (columns.answer >= 0 && columns.options.empty()) {
        throw Error(concat("The header on line ", header.line), "it has an answer but no options",
                    "Name the options' columns a0, a1 and so on");
    }
    const int firstPosition =
        !columns.options.empty() && header.cells[columns.options.front()].endsWith('1') ? 1 : 0;
    std::vector<QueryRow> rows;
    for (const Record& record : std::span(records).subspan(1)) {
        if (record.cells != header.cells) {
            rows.push_back(rowOf(record, columns, firstPosition));
        }
    }
    return rows;
}

} // namespace

std::optional<std::vector<QueryRow>> readTableQueries(const QStringList& lines) {
    const std::span all(lines.constData(), lines.size());
    for (int index = 0; index < std::min(lines.size(), kMaxTitleLines); ++index) {
        for (const char separator : {',', ';', '\t', '|'}) {
            const std::vector<Record> header = readRecords(all.subspan(index, 1), index + 1, separator);
            const Columns columns = header.empty() ? Columns() : columnsOf(header.front().cells);
            if (columns.video >= 0 && columns.text >= 0) {
                return rowsOf(readRecords(all.subspan(index), index + 1, separator), columns);
            }
        }
    }
    return std::nullopt;
}

} // namespace paralens
