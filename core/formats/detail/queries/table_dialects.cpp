#include "formats/detail/queries/table_dialects.h"

#include "domain/text.h"
#include "formats/detail/cells.h"
#include "formats/detail/row_problem.h"

namespace paralens {
namespace {

bool claimQvHighlights(const Table& table, QueryColumns& columns) {
    const Header& header = table.header;
    const bool withholdsSpans = header.has({"duration"}) && !header.has({"relevantwindows"});
    return header.hasAll({"qid", "query", "vid"}) && !columns.has(Column::Start) && !columns.hasOptions() &&
           (columns.spanList != kNoColumn || withholdsSpans);
}

void completeQvHighlights(Query& query) {
    query.labelled = query.span.has_value();
}

bool claimNextQa(const Table& table, QueryColumns& columns) {
    if (!table.header.hasAll({"qid", "question", "type", "a0", "a4"}) ||
        columns[Column::Id] != table.header.find({"qid"})) {
        return false;
    }
    ++columns.votesFor(table.header.has({"videoid"}) ? Spelling::Text : Spelling::Position);
    return true;
}

void completeNextQa(Query& query) {
    static const std::map<char, std::string> types{{'c', "causal"}, {'t', "temporal"}, {'d', "descriptive"}};
    if (!query.id.empty()) {
        query.id = query.videoName + '_' + query.id;
    }
    const std::string code = headingKey(query.type);
    if (const auto type = types.find(code[0]); code.size() == 2 && type != types.end()) {
        query.type = type->second;
    }
}

std::string starTypeOf(std::string_view id) {
    const std::string prefix = asciiLower(id.substr(0, id.find('_')));
    const bool isType =
        prefix == "interaction" || prefix == "sequence" || prefix == "prediction" || prefix == "feasibility";
    return isType ? prefix : "";
}

bool claimStar(const Table& table, QueryColumns& columns) {
    const auto isStar = [&columns](const TableRow& row) {
        return !starTypeOf(tidy(row[columns[Column::Id]])).empty();
    };
    return columns.hasOptions() && isRecognised(std::ranges::count_if(table.rows, isStar), table.rows.size());
}

void completeStar(Query& query) {
    if (std::string type = starTypeOf(query.id); !type.empty()) {
        query.type = std::move(type);
    }
}

bool claimStarClips(const Table& table, QueryColumns& columns) {
    const auto namesClip = [&columns](const TableRow& row) {
        return std::ranges::count(row[columns[Column::Video]], '_') >= 2;
    };
    return claimStar(table, columns) && table.header.has({"videoname"}) && !columns.has(Column::Start) &&
           isRecognised(std::ranges::count_if(table.rows, namesClip), table.rows.size());
}

void completeStarClips(Query& query) {
    completeStar(query);
    std::vector<std::string> parts = splitAt(query.videoName, '_');
    if (parts.size() < 3) {
        throw RowProblem("its video, " + cited(query.videoName) + ", is not of the form VIDEO_START_END");
    }
    query.span = spanIn(parts[parts.size() - 2], parts.back());
    parts.resize(parts.size() - 2);
    query.videoName = joined(parts, "_");
}

bool claimMsrVttPairs(const Table& table, QueryColumns& /*columns*/) {
    return table.header.hasAll({"key", "vidkey", "videoid", "sentence"});
}

bool claimCaptionChoices(const Table& /*table*/, QueryColumns& columns) {
    return columns.isCaptionChoice;
}

bool claimAnyTable(const Table& /*table*/, QueryColumns& /*columns*/) {
    return true;
}

void addNothing(Query& /*query*/) {}

} // namespace

std::span<const TableDialect> tableDialects() {
    static constexpr std::array kDialects{
        TableDialect{"qvhighlights", claimQvHighlights, completeQvHighlights},
        TableDialect{"star-clips", claimStarClips, completeStarClips},
        TableDialect{"star", claimStar, completeStar},
        TableDialect{"nextqa", claimNextQa, completeNextQa},
        TableDialect{"msrvtt-1k", claimMsrVttPairs, addNothing},
        TableDialect{"caption-choices", claimCaptionChoices, addNothing},
        TableDialect{"table", claimAnyTable, addNothing},
    };
    return kDialects;
}

} // namespace paralens
