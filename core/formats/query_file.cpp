#include "formats/query_file.h"

#include "domain/error.h"
#include "domain/text.h"
#include "formats/detail/cells.h"
#include "formats/detail/queries/table_queries.h"

namespace paralens {
namespace {

constexpr std::size_t kPreviewRows = 20;

std::optional<QueryFile> readInOtherFormat(const Document& document) {
    for (const QueryFormat& format : queryFormats()) {
        if (std::optional<QueryFile> file = format.read(document)) {
            file->format = format.name;
            for (QueryRow& row : file->rows) {
                row.problem = row.problem.empty() ? problemOf(row.query) : row.problem;
            }
            return file;
        }
    }
    return std::nullopt;
}

std::optional<Table> likeliestTable(const Document& document) {
    std::optional<Table> table =
        findTable(document, [](const Header& header) { return headsQueries(header, {}); });
    return table ? std::move(table) : guessTable(document);
}

Error unrecognisedQueries(const Document& document, const ColumnChoice& columns) {
    std::string cause =
        "it is neither a table with columns for video and text, nor in a known dataset's format";
    if (const std::optional<Table> table = likeliestTable(document)) {
        if (const std::optional<std::string> heading = missingHeading(table->header, columns)) {
            cause = "it has no column named " + cited(*heading);
        }
        cause += "; its headings are " + cited(joined(table->header.names, ", "));
    }
    return {document.name(), cause,
            "Choose the columns, or give a table the header video,text or video,start,end,text"};
}

} // namespace

std::string_view nameOf(Column column) {
    constexpr std::array names{"video", "text", "start", "end", "id", "split", "type", "answer", "duration"};
    return names.at(static_cast<std::size_t>(column));
}

QueryFile readQueryFile(const std::filesystem::path& path, const ColumnChoice& columns) {
    const Document document(path);
    std::optional<QueryFile> file = readTableQueries(document, columns);
    if (!file) {
        file = readInOtherFormat(document);
    }
    if (!file) {
        throw unrecognisedQueries(document, columns);
    }
    return std::move(*file);
}

std::optional<TablePreview> previewTable(const std::filesystem::path& path) {
    try {
        const Document document(path);
        const std::optional<Table> table = likeliestTable(document);
        if (!table) {
            return std::nullopt;
        }
        if (!headsQueries(table->header, {})) {
            if (const std::optional<QueryFile> other = readInOtherFormat(document);
                other && other->format != kDurationsFormat) {
                return std::nullopt;
            }
        }
        TablePreview preview{table->header.names, {}, choiceOf(table->header, columnsOf(*table, {}))};
        for (const TableRow& row : std::span(table->rows).first(std::min(table->rows.size(), kPreviewRows))) {
            std::vector<std::string>& cells = preview.firstRows.emplace_back();
            for (int column = 0; column < table->header.size(); ++column) {
                cells.push_back(tidy(row[column]));
            }
        }
        return preview;
    } catch (const Error&) {
        // Reading the file says what is wrong with it.
        return std::nullopt;
    }
}

} // namespace paralens
