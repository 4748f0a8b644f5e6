// Files that come with a dataset and say something of its videos, but hold no queries.
#include "domain/error.h"
#include "domain/text.h"
#include "formats/detail/cells.h"
#include "formats/detail/delimited.h"
#include "formats/detail/queries/formats.h"

#include <QRegularExpression>

namespace paralens {
namespace {

/// A fact has no place for a problem, and a split or duration that is quietly lost would move scores.
template <class Read>
void addFact(const Document& document, QueryFile& file, int line, std::string problem, const Read& read) {
    VideoFact& fact = file.videos.emplace_back(VideoFact{line});
    noteProblem(problem, [&] { read(fact); });
    if (!problem.empty() || fact.name.empty()) {
        throw Error(concat(document.name(), ", line ", line),
                    problem.empty() ? "it names no video" : problem);
    }
}

int videoColumnOf(const Header& header) {
    return header.has(videoHeadings()) ? header.find(videoHeadings()) : header.find({"id"});
}

int durationColumnOf(const Header& header) {
    return header.find({"duration", "length", "videoduration", "videolength", "durationseconds", "seconds"});
}

/// True of queries under a heading that is not known, which must not pass as mere durations.
bool holdsSentences(const Table& table) {
    const int video = videoColumnOf(table.header);
    return std::ranges::any_of(table.rows, [video](const TableRow& row) {
        return std::ranges::any_of(row.cells, [&](const std::string& cell) {
            return cell != row[video] && std::ranges::count(tidy(cell), ' ') >= 2;
        });
    });
}

bool looksLikeVideoId(const std::string& name) {
    static const QRegularExpression id(
        R"(^(?=.*([\d_]|\.\w))[\w\-./\\]*[\w\-]$|^[A-Z]{5}$|\.(?i:mp4|avi|mkv|webm|mov)$)");
    return name.size() < 500 && id.match(QString::fromStdString(name)).hasMatch();
}

/// A spreadsheet may quote the only cell of a line, and pad it with empty ones.
std::string onlyCellOf(std::string_view line) {
    return tidy(cellsOfLine(line.substr(0, line.find_last_not_of(",;\t ") + 1), '\0').at(0));
}

/// One column of videos, perhaps after the nameless index that pandas adds.
bool headsVideoList(const Header& header) {
    const int video = videoColumnOf(header);
    return video != kNoColumn && std::ranges::count(header.keys, "") == header.size() - 1 &&
           header.names[video].find_first_of(";|") == std::string::npos;
}

} // namespace

std::optional<QueryFile> readVideoDurations(const Document& document) {
    const std::optional<Table> table = findTable(document, [](const Header& header) {
        return videoColumnOf(header) != kNoColumn && durationColumnOf(header) != kNoColumn &&
               !header.has(startHeadings()) && !header.has(textHeadings());
    });
    const bool isCharades = table && table->header.hasAll({"id", "subject", "script", "length"});
    if (!table || (!isCharades && holdsSentences(*table))) {
        return std::nullopt;
    }
    const int video = videoColumnOf(table->header);
    const int duration = durationColumnOf(table->header);
    QueryFile file;
    for (const TableRow& row : table->rows) {
        addFact(document, file, row.line, row.problem, [&](VideoFact& fact) {
            fact.name = nameIn(row[video]);
            fact.seconds = durationIn(row[duration]);
        });
    }
    return file;
}

std::optional<QueryFile> readVideoPaths(const Document& document) {
    const auto isPath = [](const Json& member) {
        const std::string path = member.isString() ? tidy(member.text()) : "";
        return looksLikeVideoId(path) &&
               (path.find_first_of("/\\.") != std::string::npos || path.ends_with(member.key));
    };
    const std::vector<Json>& members = document.items();
    if (!document.root().isObject() || std::ranges::count_if(members, isPath) * 2 <= std::ssize(members)) {
        return std::nullopt;
    }
    QueryFile file;
    for (const Json& member : members) {
        addFact(document, file, member.line, member.isString() ? "" : "its path is not a string",
                [&](VideoFact& fact) {
                    fact.name = nameIn(member.key);
                    fact.path = tidy(member.text());
                });
    }
    return file;
}

std::optional<QueryFile> readVideoList(const Document& document) {
    std::vector<TableRow> rows;
    const std::optional<Table> table = findTable(document, headsVideoList);
    if (table) {
        for (const TableRow& row : table->rows) {
            rows.push_back({row.line, {tidy(row[videoColumnOf(table->header)])}, {}, row.problem});
        }
    } else if (document.root().isList()) {
        for (const Json& item : document.items()) {
            rows.push_back({item.line, {tidy(item.text())}});
        }
    } else {
        for (const TextLine& line : document.lines()) {
            if (line.text.find_first_not_of(",;\t \"") != std::string_view::npos) {
                rows.push_back({line.number, {onlyCellOf(line.text)}});
            }
        }
    }
    // Under a heading any word may be a name. Without one, most must look like ids.
    const auto fits = [&table](const TableRow& row) {
        return row.problem.empty() && (looksLikeVideoId(row.cells[0]) ||
                                       (table && row[0].find_first_of(" ;|") == std::string_view::npos));
    };
    if (std::ranges::count_if(rows, fits) * 2 <= std::ssize(rows)) {
        return std::nullopt;
    }
    QueryFile file;
    for (const TableRow& row : rows) {
        addFact(document, file, row.line, row.problem, [&](VideoFact& fact) {
            fact.name = nameIn(row[0]);
            fact.listed = true;
            if (!table && !fits(row) && fact.name.find(' ') != std::string::npos) {
                throw RowProblem(cited(fact.name) + " is not a video's id");
            }
        });
    }
    return file;
}

} // namespace paralens
