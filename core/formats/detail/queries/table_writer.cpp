#include "domain/json.h"
#include "domain/text.h"
#include "formats/detail/cells.h"
#include "formats/detail/delimited.h"
#include "formats/detail/queries/id_maker.h"
#include "formats/detail/queries/questions.h"
#include "formats/detail/queries/table_queries.h"

namespace paralens {

// Projects keep layouts, so these names and the order of the enumerations behind them are a file format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(QueryColumns, named, spanList, labelled, options, optionList,
                                   isCaptionChoice, firstPosition, votes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TableLayout, syntax, separator, headings, columns)

namespace {

/// A row as it was read, and the changes to its cells.
class RowEditor {
public:
    RowEditor(const TableLayout& layout, const std::string& record) : m_layout(layout) {
        if (isDelimited()) {
            m_row = readRecords(record, 1, layout.separator, layout.headings.size()).at(0);
            m_row.cells.resize(layout.headings.size());
            return;
        }
        m_members = checkedJson(record).items();
        for (const std::string& heading : layout.headings) {
            m_row.cells.push_back(member(heading).text());
        }
    }

    const TableRow& original() const { return m_row; }

    /// A cell that already says `text` keeps its spelling.
    void set(int column, const std::string& text) {
        if (column != kNoColumn && tidy(m_row[column]) != text) {
            m_changes[column] = isDelimited() ? text : jsonLike(member(m_layout.headings[column]), text);
        }
    }
    void setList(int column, const std::string& json) { m_changes[column] = json; }

    std::string written() const {
        std::vector<std::string> cells = m_row.cells;
        JsonMembers changes;
        for (const auto& [column, value] : m_changes) {
            cells[column] = value;
            changes.emplace_back(m_layout.headings[column], value);
        }
        if (isDelimited()) {
            return writeRecord(cells, m_layout.separator);
        }
        // JSON has line breaks only between its tokens.
        std::string object = changedObject(m_members, changes);
        std::erase(object, '\n');
        return object;
    }

private:
    bool isDelimited() const { return m_layout.syntax == Table::Syntax::Delimited; }
    Json member(const std::string& key) const {
        const auto found = std::ranges::find(m_members, key, &Json::key);
        return found != m_members.end() ? *found : Json();
    }

    const TableLayout& m_layout;
    TableRow m_row;
    std::vector<Json> m_members;
    std::map<int, std::string> m_changes;
};

std::string optionListWith(std::string_view list, const std::vector<std::string>& options) {
    const std::vector<Json> elements = checkedJson(list).items();
    std::vector<std::string> written;
    for (std::size_t index = 0; index < options.size(); ++index) {
        const Json& element = elements.at(index);
        const std::string text = jsonString(options[index]);
        written.push_back(
            element.isObject() ? changedObject(element.items(), {{optionTextOf(element).key, text}}) : text);
    }
    return jsonList(written);
}

void setQuestion(RowEditor& editor, const TableLayout& layout, const Query& query) {
    const QueryColumns& columns = layout.columns;
    const TableRow& row = editor.original();
    const std::vector<std::string> before = optionsIn(row, columns);
    if (query.options.size() > std::max(before.size(), columns.options.size())) {
        throw RowProblem(concat("a question has ", query.options.size(),
                                " options, which is more than the format has room for"));
    }
    for (std::size_t index = 0; index < columns.options.size(); ++index) {
        editor.set(columns.options[index], index < query.options.size() ? query.options[index] : "");
    }
    if (columns.optionList != kNoColumn && query.options != before) {
        editor.setList(columns.optionList, optionListWith(row[columns.optionList], query.options));
    }
    if (query.answer < 0) {
        return;
    }
    const int answerColumn = columns[Column::Answer];
    const SpelledAnswer old = answerIn(row[answerColumn], before, columns);
    if (old.spelling == Spelling::Text || old.index != query.answer) {
        editor.set(answerColumn, spelled(query, old.spelling, columns));
    }
    // Some files give the answer twice, as a position and as text.
    for (int column = 0; column < std::ssize(layout.headings); ++column) {
        if (column != answerColumn && tidy(row[column]) == before[old.index] &&
            std::ranges::count(answerHeadings(), headingKey(layout.headings[column])) > 0) {
            editor.set(column, query.rightAnswer());
        }
    }
}

} // namespace

std::string serialized(const TableLayout& layout) {
    return nlohmann::json(layout).dump();
}

WrittenQueries writeTableQueries(const TableDialect& dialect, const std::string& storedLayout,
                                 RowsToWrite rows) {
    TableLayout layout = parseJson(storedLayout).get<TableLayout>();
    QueryColumns& columns = layout.columns;
    if (!columns.has(Column::Id)) {
        const auto isId = [](const std::string& heading) { return headingKey(heading) == "id"; };
        columns[Column::Id] = static_cast<int>(layout.headings.size());
        layout.headings.emplace_back(std::ranges::any_of(layout.headings, isId) ? "query_id" : "id");
    }
    WrittenQueries written;
    std::vector<std::string> entries;
    IdMaker ids;
    for (const RowToWrite& row : rows) {
        RowEditor editor(layout, row.record);
        const std::string native = nameIn(editor.original()[columns[Column::Id]]);
        Query named{.id = ids.idOf(row, native.empty() ? row.query.id : native),
                    .videoName = nameIn(editor.original()[columns[Column::Video]])};
        editor.set(columns[Column::Id], named.id);
        editor.set(columns[Column::Text], row.query.text);
        setQuestion(editor, layout, row.query);
        entries.push_back(editor.written());
        dialect.complete(named);
        written.ids.push_back(named.id);
    }
    if (layout.syntax == Table::Syntax::Delimited) {
        written.bytes = writeRecord(layout.headings, layout.separator) + joined(entries, "");
        written.extension = layout.separator == '\t' ? ".tsv" : ".csv";
    } else {
        const bool isList = layout.syntax == Table::Syntax::JsonList;
        written.bytes = (isList ? jsonList(entries, ",\n") : joined(entries, "\n")) + '\n';
        written.extension = isList ? ".json" : ".jsonl";
    }
    return written;
}

} // namespace paralens
