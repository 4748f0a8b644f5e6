#include "formats/prediction_file.h"

#include "domain/text.h"
#include "formats/detail/arrays/array_file.h"
#include "formats/detail/cells.h"
#include "formats/detail/json_text.h"
#include "formats/detail/predictions/prediction_table.h"
#include "formats/detail/predictions/score_matrix.h"
#include "formats/detail/recognition.h"
#include "formats/detail/row_problem.h"

#include <unordered_map>

namespace paralens {
namespace {

/// A generating model may give its one answer as a list.
std::string predictionIn(std::string_view cell) {
    if (cell.find('"') != std::string_view::npos) {
        if (const std::vector<Json> items = checkedJson(cell).items();
            items.size() == 1 && items[0].isString()) {
            return items[0].text();
        }
    }
    return std::string(cell);
}

/// Where most answers are words, a number among them is an option's text too.
bool answersAreIndices(const PredictionTable& source) {
    std::ptrdiff_t lead = 0;
    for (const TableRow& row : source.table.rows) {
        lead += tidy(row[source.prediction]).empty() ? 0 : integerIn(row[source.prediction]) ? 1 : -1;
    }
    return lead > 0;
}

void readPredicted(const PredictionTable& source, const TableRow& row, bool inIndices, PredictionRow& read) {
    const auto has = [&row](int column) { return !tidy(row[column]).empty(); };
    const std::string_view prediction = row[source.prediction];
    if (has(source.spanList) || holdsList(prediction)) {
        read.spans = spansIn(has(source.spanList) ? row[source.spanList] : prediction);
    } else if (const std::optional<Span> span = spanIn(row[source.start], row[source.end])) {
        read.spans = {{*span, has(source.score) ? scoreIn(row[source.score]) : 0}};
    } else if (inIndices && integerIn(prediction)) {
        read.answer = integerIn(prediction);
    } else if (prediction.starts_with('{')) {
        throw RowProblem("its prediction, " + cited(prediction) + ", is neither spans nor an answer");
    } else if (has(source.prediction)) {
        read.answerText = textIn(prediction);
    } else if (!has(source.optionScores)) {
        throw RowProblem("it has no prediction");
    }
    if (has(source.targetScore)) {
        read.targetScore = scoreIn(row[source.targetScore]);
    }
    if (!has(source.optionScores) || !read.spans.empty()) {
        return;
    }
    if (!holdsList(row[source.optionScores])) {
        throw RowProblem("its scores, " + cited(row[source.optionScores]) + ", are not a JSON list");
    }
    for (const Json& score : checkedJson(row[source.optionScores], row.line).items()) {
        read.optionScores.push_back(scoreIn(score.text()));
    }
}

/// NExT-QA numbers the questions of each video from 0, and names them VIDEO_QID everywhere else.
void qualifyRepeatedIds(std::vector<PredictionRow>& rows) {
    std::unordered_map<std::string_view, std::string_view> videos;
    std::size_t clashes = 0;
    for (const PredictionRow& row : rows) {
        clashes +=
            isDigits(row.id) && videos.try_emplace(row.id, row.videoName).first->second != row.videoName ? 1
                                                                                                         : 0;
    }
    if (isRecognised(clashes, rows.size())) {
        for (PredictionRow& row : rows) {
            row.id = row.videoName + '_' + row.id;
        }
    }
}

/// In a table with one span a row, the rows of one query are its ranked spans.
std::vector<PredictionRow> withSpansGathered(std::vector<PredictionRow> rows) {
    std::vector<PredictionRow> gathered;
    std::unordered_map<std::string, std::size_t> places;
    for (PredictionRow& row : rows) {
        const std::string key = row.id.empty() ? row.videoName + '\n' + row.text : row.id;
        const auto [place, isNew] = places.try_emplace(key, gathered.size());
        if (isNew || key == "\n") {
            gathered.push_back(std::move(row));
            continue;
        }
        PredictionRow& first = gathered[place->second];
        first.spans.insert(first.spans.end(), row.spans.begin(), row.spans.end());
        if (first.problem.empty() && !row.problem.empty()) {
            first.problem = concat("on line ", row.line, ", ", row.problem);
        }
    }
    return gathered;
}

} // namespace

bool holdsPredictions(const Document& document) {
    return findPredictionTable(document).has_value();
}

PredictionFile readPredictionFile(const std::filesystem::path& path) {
    if (isArrayFile(path)) {
        return {.format = "matrix", .scores = readScoreMatrix(path)};
    }
    const Document document(path);
    std::optional<PredictionTable> source = findPredictionTable(document);
    if (!source) {
        throw Error(
            document.name(), "it holds no predictions, or none that can be told from the truth",
            "Give each entry an id and one of prediction, pred_relevant_windows, or pred_start and pred_end");
    }
    for (TableRow& row : source->table.rows) {
        if (holdsList(row[source->prediction])) {
            std::string& cell = row.cells[source->prediction];
            noteProblem(row.problem, [&] { cell = predictionIn(cell); });
        }
    }
    const bool inIndices = answersAreIndices(*source);
    std::vector<PredictionRow> rows;
    for (const TableRow& row : source->table.rows) {
        PredictionRow& read = rows.emplace_back(PredictionRow{.line = row.line, .problem = row.problem});
        noteProblem(read.problem, [&] {
            read.id = nameIn(row[source->id]);
            read.videoName = nameIn(row[source->video]);
            read.text = tidy(row[source->text]);
            if (read.id.empty() && (read.videoName.empty() || read.text.empty())) {
                throw RowProblem("it names its query neither by id nor by video and text");
            }
            readPredicted(*source, row, inIndices, read);
        });
    }
    const bool hasSpans = source->spanList != kNoColumn || source->start != kNoColumn ||
                          holdsList(source->table.firstIn(source->prediction));
    if (!hasSpans) {
        qualifyRepeatedIds(rows);
    }
    return {hasSpans ? "spans" : "answers",
            source->start != kNoColumn ? withSpansGathered(std::move(rows)) : std::move(rows)};
}

} // namespace paralens
