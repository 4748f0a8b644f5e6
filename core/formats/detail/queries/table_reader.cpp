#include "domain/text.h"
#include "formats/detail/cells.h"
#include "formats/detail/queries/questions.h"
#include "formats/detail/queries/table_queries.h"

namespace paralens {
namespace {

void readSpans(const TableRow& row, const QueryColumns& columns, Query& query) {
    query.span = spanIn(row[columns[Column::Start]], row[columns[Column::End]]);
    if (tidy(row[columns.spanList]).empty()) {
        return;
    }
    for (const ScoredSpan& window : spansIn(row[columns.spanList])) {
        if (query.span) {
            query.otherSpans.push_back(window.span);
        } else {
            query.span = window.span;
        }
    }
}

void readQuestion(const TableRow& row, const QueryColumns& columns, Query& query) {
    query.options = optionsIn(row, columns);
    const std::string_view answer = row[columns[Column::Answer]];
    if (query.options.empty() && tidy(answer).empty()) {
        return;
    }
    if (query.options.size() < 2 || std::ranges::count(query.options, "") > 0) {
        throw RowProblem("a question needs two or more options, with none left empty between them");
    }
    query.labelled = query.labelled && columns.has(Column::Answer);
    if (query.labelled) {
        query.answer = answerIn(answer, query.options, columns).index;
    }
}

void readTableRow(const TableRow& row, const QueryColumns& columns, Query& query) {
    query.videoName = nameIn(row[columns[Column::Video]]);
    query.text = textIn(row[columns[Column::Text]]);
    query.id = nameIn(row[columns[Column::Id]]);
    query.split = tidy(row[columns[Column::Split]]);
    query.type = tidy(row[columns[Column::Type]]);
    const std::string labelled = asciiLower(tidy(row[columns.labelled]));
    query.labelled = labelled != "no" && labelled != "false" && integerIn(labelled) != 0;
    readSpans(row, columns, query);
    query.videoSeconds = durationIn(row[columns[Column::Duration]]);
    readQuestion(row, columns, query);
}

/// Several captions in one member would otherwise become one text, brackets and all.
void requirePlainMembers(const Table& table, const TableRow& row, const QueryColumns& columns) {
    for (const Column column : {Column::Video, Column::Text}) {
        const std::string_view cell = row[columns[column]];
        if (table.syntax == Table::Syntax::Delimited || (!cell.starts_with('[') && !cell.starts_with('{'))) {
            continue;
        }
        const std::vector<Json> members = checkedJson(row.source).items();
        if (!memberOf(members, table.header.keys[columns[column]]).isString()) {
            throw RowProblem(concat("its ", nameOf(column), ", ", cited(cell), ", is not a string"));
        }
    }
}

} // namespace

std::optional<QueryFile> readTableQueries(const Document& document, const ColumnChoice& choice) {
    const std::optional<Table> table =
        findTable(document, [&choice](const Header& header) { return headsQueries(header, choice); });
    if (!table) {
        return std::nullopt;
    }
    QueryColumns columns = columnsOf(*table, choice);
    checkColumns(document, *table, columns, choice);
    countSpellings(document, *table, columns);
    const TableDialect& dialect = *std::ranges::find_if(
        tableDialects(), [&](const TableDialect& candidate) { return candidate.claim(*table, columns); });
    QueryFile file{.format = std::string(dialect.name),
                   .layout = serialized({table->syntax, table->separator, table->header.names, columns})};
    file.rows.reserve(table->rows.size());
    for (const TableRow& source : table->rows) {
        QueryRow& row =
            file.rows.emplace_back(QueryRow{source.line, {}, source.problem, std::string(source.source)});
        noteProblem(row.problem, [&] {
            readTableRow(source, columns, row.query);
            requirePlainMembers(*table, source, columns);
            dialect.complete(row.query);
        });
        if (row.problem.empty()) {
            row.problem = problemOf(row.query, !(columns.isCaptionChoice && row.query.isQuestion()));
        }
    }
    return file;
}

} // namespace paralens
