#include "formats/detail/delimited.h"
#include "formats/detail/queries/id_maker.h"
#include "formats/detail/queries/table_queries.h"

namespace paralens {
namespace {

std::string spanListOf(const std::vector<Span>& spans) {
    std::vector<std::string> windows(spans.size());
    std::ranges::transform(spans, windows.begin(), [](const Span& span) {
        return jsonList({exactly(span.startSeconds), exactly(span.endSeconds)});
    });
    return spans.empty() ? "" : jsonList(windows);
}

} // namespace

WrittenQueries writePlainTable(RowsToWrite rows) {
    WrittenQueries written{.extension = ".csv"};
    IdMaker ids;
    std::size_t optionCount = 0;
    bool lacksText = false;
    for (const RowToWrite& row : rows) {
        written.ids.push_back(ids.idOf(row, row.query.id));
        optionCount = std::max(optionCount, row.query.options.size());
        lacksText = lacksText || row.query.text.empty();
    }
    std::vector<std::vector<std::string>> lines{{"id", "video", "text"}};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        lines.push_back({written.ids[index], rows[index].query.videoName, rows[index].query.text});
    }
    const auto addIfUsed = [&](const std::string& heading,
                               const std::function<std::string(const Query&)>& cellOf) {
        if (std::ranges::any_of(rows, [&](const RowToWrite& row) { return !cellOf(row.query).empty(); })) {
            lines.front().push_back(heading);
            for (std::size_t index = 0; index < rows.size(); ++index) {
                lines[index + 1].push_back(cellOf(rows[index].query));
            }
        }
    };
    addIfUsed("start",
              [](const Query& query) { return query.span ? exactly(query.span->startSeconds) : ""; });
    addIfUsed("end", [](const Query& query) { return query.span ? exactly(query.span->endSeconds) : ""; });
    addIfUsed("other_spans", [](const Query& query) { return spanListOf(query.otherSpans); });
    addIfUsed("video_duration",
              [](const Query& query) { return query.videoSeconds > 0 ? exactly(query.videoSeconds) : ""; });
    addIfUsed("split", &Query::split);
    addIfUsed("type", &Query::type);
    addIfUsed("labelled", [](const Query& query) { return query.labelled ? "" : "no"; });
    for (std::size_t index = 0; index < optionCount; ++index) {
        addIfUsed(concat(lacksText ? "ending" : "a", index), [index](const Query& query) {
            return index < query.options.size() ? query.options[index] : "";
        });
    }
    addIfUsed("answer_index",
              [](const Query& query) { return query.answer >= 0 ? std::to_string(query.answer) : ""; });
    for (const std::vector<std::string>& line : lines) {
        written.bytes += writeRecord(line, ',');
    }
    return written;
}

} // namespace paralens
