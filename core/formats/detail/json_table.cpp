#include "formats/detail/json_table.h"

#include "formats/detail/cells.h"
#include "formats/detail/row_problem.h"

#include <algorithm>
#include <map>

namespace paralens {
namespace {

/// Keys beyond this many are data, such as the names of videos, and not headings.
constexpr int kMaxJsonColumns = 1000;

class TableBuilder {
public:
    explicit TableBuilder(Table::Syntax syntax) : m_table{syntax} {}

    TableRow& beginRow(int line, std::string_view source) {
        return m_table.rows.emplace_back(TableRow{line, {}, source});
    }

    void set(const std::string& key, std::string cell) {
        if (isTooWide()) {
            return;
        }
        const auto [place, isNew] = m_columns.try_emplace(key, m_columns.size());
        if (isNew) {
            m_table.header.add(key);
        }
        std::vector<std::string>& cells = m_table.rows.back().cells;
        cells.resize(m_columns.size());
        cells[place->second] = std::move(cell);
    }

    void setMembers(const Json& object) {
        if (!object.isObject()) {
            throw RowProblem("it is not a JSON object");
        }
        for (const Json& member : object.items()) {
            set(member.key, member.text());
        }
    }

    bool isTooWide() const { return m_table.header.size() > kMaxJsonColumns; }

    std::optional<Table> finish() {
        return isTooWide() || m_columns.empty() ? std::nullopt : std::optional(std::move(m_table));
    }

private:
    Table m_table;
    std::map<std::string, std::size_t> m_columns;
};

} // namespace

std::optional<Table> tableOfObjects(const Document& document) {
    const Json& root = document.root();
    TableBuilder builder(root.isList() ? Table::Syntax::JsonList : Table::Syntax::JsonLines);
    if (root.isList()) {
        for (const Json& item : document.items()) {
            noteProblem(builder.beginRow(item.line, item.source).problem, [&] { builder.setMembers(item); });
        }
    } else if (std::ranges::any_of(document.items(), [](const Json& member) {
                   return !member.isObject() && !member.isList();
               })) {
        // JSON Lines with a single line.
        builder.beginRow(root.line, root.source);
        builder.setMembers(root);
    }
    for (const TextLine& line : document.lines()) {
        noteProblem(builder.beginRow(line.number, line.text).problem,
                    [&] { builder.setMembers(checkedJson(line.text, line.number)); });
    }
    return builder.finish();
}

std::optional<Table> tableOfMembers(const Document& document, const std::string& keyHeading,
                                    const std::string& valueHeading) {
    if (!document.root().isObject()) {
        return std::nullopt;
    }
    TableBuilder builder(Table::Syntax::JsonList);
    for (const Json& member : document.items()) {
        builder.beginRow(member.line, member.source);
        builder.set(keyHeading, member.key);
        if (member.isObject()) {
            builder.setMembers(member);
        } else if (!member.isMissing()) {
            builder.set(valueHeading, member.text());
        }
    }
    return builder.finish();
}

} // namespace paralens
