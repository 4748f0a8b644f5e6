// [[video, duration, [start, end], sentence], ...]. A record is one entry.
#include "formats/detail/cells.h"
#include "formats/detail/queries/formats.h"

namespace paralens {
namespace {

constexpr std::size_t kCnmSentence = 3;

} // namespace

std::optional<QueryFile> readCnm(const Document& document) {
    if (!document.root().isList()) {
        return std::nullopt;
    }
    QueryFile file;
    std::size_t fitting = 0;
    for (const Json& entry : document.items()) {
        QueryRow& row = file.rows.emplace_back(QueryRow{entry.line});
        const std::vector<Json> parts = entry.items();
        if (!entry.isList() || parts.size() <= kCnmSentence || !parts[2].isList()) {
            row.problem = "it is not of the form [video, duration, [start, end], sentence]";
            continue;
        }
        ++fitting;
        row.record = entry.source;
        noteProblem(row.problem, [&] {
            row.query.videoName = nameIn(parts[0].text());
            row.query.text = sentenceIn(parts[kCnmSentence]);
            row.query.videoSeconds = durationIn(parts[1].text());
            row.query.span = oneSpanIn(parts[2].source);
        });
    }
    return isRecognised(fitting, file.rows.size()) ? std::optional(std::move(file)) : std::nullopt;
}

WrittenQueries writeCnm(const std::string& /*layout*/, RowsToWrite rows) {
    std::vector<std::string> entries;
    for (const RowToWrite& row : rows) {
        std::vector<std::string> parts;
        for (const Json& part : checkedJson(row.record).items()) {
            parts.emplace_back(part.source);
        }
        parts.at(kCnmSentence) = jsonString(row.query.text);
        entries.push_back(jsonList(parts));
    }
    return {jsonList(entries, ",\n") + '\n', ".json"};
}

} // namespace paralens
