#include "formats/detail/queries/columns.h"

#include "domain/error.h"
#include "formats/detail/cells.h"
#include "formats/detail/row_problem.h"

#include <QRegularExpression>

#include <cmath>

namespace paralens {
namespace {

HeadingKeys headingsOf(Column column) {
    switch (column) {
        case Column::Video:
            return videoHeadings();
        case Column::Text:
            return textHeadings();
        case Column::Start:
            return startHeadings();
        case Column::End:
            return endHeadings();
        case Column::Id:
            return idHeadings();
        case Column::Split:
            return {"split"};
        case Column::Type:
            return {"type", "questiontype", "qtype"};
        case Column::Answer:
            return answerHeadings();
        case Column::Duration:
            return {"duration", "videoduration", "videolength", "videoseconds"};
    }
    return {};
}

int chosenColumn(const Header& header, const std::string& heading) {
    if (const auto exact = std::ranges::find(header.names, heading);
        !heading.empty() && exact != header.names.end()) {
        return static_cast<int>(exact - header.names.begin());
    }
    const std::string key = headingKey(heading);
    return key.empty() ? kNoColumn : header.find({key});
}

std::vector<int> columnsMatching(const Header& header, const QRegularExpression& pattern) {
    std::vector<int> columns;
    for (int column = 0; column < header.size(); ++column) {
        if (pattern.match(QString::fromStdString(header.keys[column])).hasMatch()) {
            columns.push_back(column);
        }
    }
    return columns;
}

/// In the order of their numbers or letters, which is what an answer counts in.
std::vector<int> optionColumns(const Header& header) {
    static const std::array families{QRegularExpression(R"(^(a|option|opt|choice|ending|answer)\d{1,3}$)"),
                                     QRegularExpression("^(option|choice|answer)?[a-h]$")};
    for (const QRegularExpression& family : families) {
        std::vector<int> columns = columnsMatching(header, family);
        std::ranges::stable_sort(columns, {}, [&header](int column) {
            return std::pair(header.keys[column].size(), header.keys[column]);
        });
        if (columns.size() >= 2 &&
            std::string_view("01a").find(header.keys[columns.front()].back()) != std::string_view::npos) {
            return columns;
        }
    }
    return {};
}

QueryColumns columnsUnder(const Header& header, const ColumnChoice& choice) {
    QueryColumns columns;
    Header unclaimed = header;
    const auto claim = [&](const std::string& heading) {
        const int column = chosenColumn(header, heading);
        if (column != kNoColumn) {
            unclaimed.keys[column].clear();
        }
        return column;
    };
    for (const auto& [column, heading] : choice.headings) {
        columns[column] = claim(heading);
    }
    for (const std::string& heading : choice.options) {
        columns.options.push_back(claim(heading));
    }
    std::erase(columns.options, kNoColumn);
    if (choice.options.empty()) {
        columns.options = optionColumns(unclaimed);
        columns.optionList =
            columns.options.empty() ? unclaimed.find({"choices", "options", "candidates"}) : kNoColumn;
    } else if (columns.options.size() == 1) {
        columns.optionList = std::exchange(columns.options, {}).front();
    }
    for (const Column column : kColumns) {
        if (!choice.headings.contains(column)) {
            // Without options, a "label" is some class of the user's own.
            const bool isPlain = column == Column::Answer && !columns.hasOptions();
            columns[column] = unclaimed.find(isPlain ? HeadingKeys{"answer"} : headingsOf(column));
        }
    }
    if (columns.has(Column::Start) && columns[Column::Start] == columns[Column::End]) {
        columns.spanList = std::exchange(columns[Column::Start], kNoColumn);
        columns[Column::End] = kNoColumn;
    } else if (columns.has(Column::Start)) {
        columns.spanList = unclaimed.find({"otherspans"});
    }
    columns.labelled = unclaimed.find({"labelled"});
    const std::string firstOption = columns.options.empty() ? "" : header.keys[columns.options.front()];
    columns.firstPosition = firstOption.ends_with('1') ? 1 : 0;
    columns.isCaptionChoice =
        firstOption.starts_with("ending") ||
        (columns.hasOptions() && choice.headings.contains(Column::Text) && !columns.has(Column::Text));
    return columns;
}

void requireNoGap(const Document& document, const Header& header, const std::vector<int>& options) {
    const auto gap = std::ranges::adjacent_find(options, [&header](int first, int second) {
        const char last = header.keys[first].back();
        return header.keys[second].back() != (last == '9' ? '0' : last + 1);
    });
    if (gap != options.end()) {
        throw Error(
            document.name(),
            "its option " + cited(header.names[*gap]) + " is followed by " + cited(header.names[gap[1]]),
            "Number the options' columns with none left out");
    }
}

/// Annotation tools put the length of each span under "duration". Taken for the video's, it would clip them.
bool durationsAreOfSpans(const Table& table, const QueryColumns& columns) {
    std::size_t equal = 0;
    std::size_t late = 0;
    for (const TableRow& row : table.rows) {
        std::string ignored;
        noteProblem(ignored, [&] {
            const Span span = spanIn(row[columns[Column::Start]], row[columns[Column::End]]).value_or(Span());
            const double seconds = durationIn(row[columns[Column::Duration]]);
            late += span.startSeconds > 0 ? 1 : 0;
            equal += span.startSeconds > 0 && std::abs(seconds - span.lengthSeconds()) < 0.11 ? 1 : 0;
        });
    }
    return equal * 2 > late;
}

} // namespace

const HeadingKeys& answerHeadings() {
    static const HeadingKeys keys{"answerindex", "answeridx",     "answernumber", "answer",
                                  "answertext",  "correctanswer", "correct",      "label"};
    return keys;
}

std::optional<std::string> missingHeading(const Header& header, const ColumnChoice& choice) {
    std::vector<std::string> headings = choice.options;
    for (const auto& chosen : choice.headings) {
        headings.push_back(chosen.second);
    }
    const auto missing = std::ranges::find_if(headings, [&header](const std::string& heading) {
        return !heading.empty() && chosenColumn(header, heading) == kNoColumn;
    });
    return missing != headings.end() ? std::optional(*missing) : std::nullopt;
}

bool headsQueries(const Header& header, const ColumnChoice& choice) {
    const QueryColumns columns = columnsUnder(header, choice);
    return !missingHeading(header, choice) && columns.has(Column::Video) &&
           (columns.has(Column::Text) || columns.isCaptionChoice);
}

QueryColumns columnsOf(const Table& table, const ColumnChoice& choice) {
    const Header& header = table.header;
    QueryColumns columns = columnsUnder(header, choice);
    if (!columns.has(Column::Start) && !choice.headings.contains(Column::Start)) {
        columns.spanList = header.find({"relevantwindows", "windows", "spans"});
        const int other = header.find({"span", "timestamp", "timestamps", "segment", "moment"});
        if (columns.spanList == kNoColumn && holdsList(table.firstIn(other)) && !header.has({"fps"})) {
            columns.spanList = other;
        }
    }
    if (columns.has(Column::Duration) && !choice.headings.contains(Column::Duration) &&
        header.keys[columns[Column::Duration]] == "duration" && durationsAreOfSpans(table, columns)) {
        columns[Column::Duration] = kNoColumn;
    }
    return columns;
}

void checkColumns(const Document& document, const Table& table, const QueryColumns& columns,
                  const ColumnChoice& choice) {
    requireDistinct(document, table.header, {columns.named.begin(), columns.named.end()});
    requireDistinct(document, table.header, columns.options);
    if (choice.options.empty()) {
        requireNoGap(document, table.header, columns.options);
    }
    if (columns.has(Column::Start) != columns.has(Column::End)) {
        throw Error(document.name(), "it has a column for only one of start and end");
    }
    // Passing over these would silently turn moments or questions into captions.
    static const QRegularExpression timing("^((start|begin).*|timestamps?|span)$");
    if (!columns.has(Column::Start) && columns.spanList == kNoColumn &&
        !choice.headings.contains(Column::Start)) {
        if (const std::vector<int> others = columnsMatching(table.header, timing); !others.empty()) {
            throw Error(document.name(),
                        "the unit or form of its column " + cited(table.header.names[others.front()]) +
                            " is not known",
                        "Give spans in seconds, in columns named start and end");
        }
    }
    if (columns.has(Column::Answer) && !columns.hasOptions()) {
        throw Error(document.name(), "it has an answer but no options",
                    "Name the options' columns a0, a1 and so on");
    }
}

ColumnChoice choiceOf(const Header& header, const QueryColumns& columns) {
    ColumnChoice choice;
    for (const Column column : kColumns) {
        const bool isInList = (column == Column::Start || column == Column::End) && !columns.has(column);
        if (const int index = isInList ? columns.spanList : columns[column]; index != kNoColumn) {
            choice.headings[column] = header.names[index];
        }
    }
    for (const int column :
         columns.optionList != kNoColumn ? std::vector{columns.optionList} : columns.options) {
        choice.options.push_back(header.names[column]);
    }
    return choice;
}

} // namespace paralens
