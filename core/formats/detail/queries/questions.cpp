#include "formats/detail/queries/questions.h"

#include "domain/error.h"
#include "domain/text.h"
#include "formats/detail/cells.h"
#include "formats/detail/row_problem.h"

#include <QString>

#include <map>

namespace paralens {
namespace {

int indexByText(const std::string& answer, const std::vector<std::string>& options) {
    auto found = std::ranges::find(options, answer);
    if (found == options.end()) {
        const QString loose = QString::fromStdString(answer);
        const std::optional<double> number = numberIn(answer);
        found = std::ranges::find_if(options, [&](const std::string& option) {
            return number ? number == numberIn(option)
                          : loose.compare(QString::fromStdString(option), Qt::CaseInsensitive) == 0;
        });
    }
    return static_cast<int>(found - options.begin());
}

std::optional<int> indexSpelled(Spelling spelling, const std::string& answer,
                                const std::vector<std::string>& options, int firstPosition) {
    int index = -1;
    if (spelling == Spelling::Text) {
        index = indexByText(answer, options);
    } else if (spelling == Spelling::Position) {
        index = integerIn(answer).value_or(-1) - firstPosition;
    } else if (const std::string letter = headingKey(answer); letter.size() == 1) {
        index = letter.front() - 'a';
    }
    return index >= 0 && index < std::ssize(options) ? std::optional(index) : std::nullopt;
}

} // namespace

Json optionTextOf(const Json& element) {
    if (!element.isObject()) {
        return element;
    }
    const std::vector<Json> members = element.items();
    const Json& choice = memberOf(members, "choice");
    return choice.isMissing() ? memberOf(members, "text") : choice;
}

std::vector<std::string> optionsIn(const TableRow& row, const QueryColumns& columns) {
    std::vector<std::string> options(columns.options.size());
    std::ranges::transform(columns.options, options.begin(),
                           [&row](int column) { return textIn(row[column]); });
    if (const std::string_view list = row[columns.optionList]; holdsList(list)) {
        for (const Json& element : checkedJson(list, row.line).items()) {
            options.push_back(textIn(optionTextOf(element).text()));
        }
    } else if (!tidy(list).empty()) {
        throw RowProblem("its options, " + cited(list) + ", are not a JSON list");
    }
    while (!options.empty() && options.back().empty()) {
        options.pop_back();
    }
    return options;
}

SpelledAnswer answerIn(std::string_view cell, const std::vector<std::string>& options,
                       const QueryColumns& columns) {
    const std::string answer = textIn(cell);
    // In a column of texts, a number that is not among numeric options is a slip, and not a position.
    const bool numberIsText =
        columns.votesFor(Spelling::Text) > columns.votesFor(Spelling::Position) &&
        std::ranges::any_of(options, [](const std::string& option) { return numberIn(option).has_value(); });
    std::vector<SpelledAnswer> readings;
    for (const Spelling spelling : kSpellings) {
        const std::optional<int> index = indexSpelled(spelling, answer, options, columns.firstPosition);
        if (index && (spelling != Spelling::Position || !numberIsText)) {
            readings.push_back({*index, spelling});
        }
    }
    if (readings.empty()) {
        throw RowProblem("its answer, " + cited(answer) + ", is not one of its options");
    }
    const auto votes = [&columns](const SpelledAnswer& reading) {
        return columns.votesFor(reading.spelling);
    };
    const SpelledAnswer best = std::ranges::max(readings, {}, votes);
    for (const SpelledAnswer& reading : readings) {
        if (votes(reading) == votes(best) && reading.index != best.index) {
            throw RowProblem(
                "its answer, " + cited(answer) +
                ", could be an option's place or its text; name the column answer_index or answer_text");
        }
    }
    return best;
}

std::string spelled(const Query& question, Spelling spelling, const QueryColumns& columns) {
    if (spelling == Spelling::Text) {
        return question.rightAnswer();
    }
    return spelling == Spelling::Letter ? std::string(1, static_cast<char>('A' + question.answer))
                                        : std::to_string(question.answer + columns.firstPosition);
}

void countSpellings(const Document& document, const Table& table, QueryColumns& columns) {
    if (!columns.has(Column::Answer)) {
        return;
    }
    std::map<int, std::size_t> positions;
    int mostOptions = 0;
    for (const TableRow& row : table.rows) {
        std::string reportedLater;
        noteProblem(reportedLater, [&] {
            const std::vector<std::string> options = optionsIn(row, columns);
            const std::string answer = tidy(row[columns[Column::Answer]]);
            for (const Spelling spelling : kSpellings) {
                columns.votesFor(spelling) +=
                    indexSpelled(spelling, answer, options, columns.firstPosition) ? 1 : 0;
            }
            if (const std::optional<int> position = integerIn(answer)) {
                ++positions[*position];
            }
            mostOptions = std::max(mostOptions, static_cast<int>(options.size()));
        });
    }
    // One answer just outside the options is a slip. Several, or none at the other end, are another count.
    const int other = 1 - columns.firstPosition;
    const std::size_t outside = positions[other == 0 ? 0 : mostOptions];
    const bool lacksOtherEnd = positions[other == 0 ? mostOptions : 0] == 0;
    if (columns.votesFor(Spelling::Position) > columns.votesFor(Spelling::Text) && outside > 0 &&
        (lacksOtherEnd || (outside > 1 && outside * 10 > table.rows.size()))) {
        throw Error(document.name(),
                    concat("its answers count from ", other, ", but its options' headings count from ",
                           columns.firstPosition),
                    concat("Name the options' columns option", other, ", option", other + 1, " and so on"));
    }
    const std::string& heading = table.header.keys[columns[Column::Answer]];
    if (heading == "answertext") {
        ++columns.votesFor(Spelling::Text);
    } else if (heading == "answerindex" || heading == "answeridx" || heading == "answernumber" ||
               heading == "label") {
        ++columns.votesFor(Spelling::Position);
    }
}

} // namespace paralens
