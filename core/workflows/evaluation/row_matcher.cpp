#include "workflows/evaluation/row_matcher.h"

#include "domain/error.h"
#include "domain/text.h"
#include "metrics/ranks.h"
#include "workflows/video_names.h"

#include <unordered_map>
#include <utility>

namespace paralens {
namespace {

/// Finds the entry of the query file that a prediction is for.
class EntryFinder {
public:
    EntryFinder(std::span<const PredictionRow> rows, const TestSet& set,
                std::span<const ListedWording> listed) {
        for (std::size_t entry = 0; entry < listed.size(); ++entry) {
            const auto& [id, video, index] = listed[entry];
            std::string ownId;
            if (index) {
                const Wording& wording = set.wordings[*index];
                const Query& query = set.queries[wording.query];
                const bool keepsText = wording.kind == VariantKind::Negative && query.isQuestion();
                m_byText[textKey(video, keepsText ? query.text : wording.text)].entries.push_back(entry);
                ownId = wording.number != 0 ? std::to_string(wording.number) : query.id;
            }
            if (const std::string& known = id.empty() ? ownId : id; !known.empty()) {
                m_byId[known].entries.push_back(entry);
            }
        }
        // A script for a format without ids numbers the rows itself, from 0.
        if (std::ranges::all_of(listed, [](const ListedWording& entry) { return entry.id.empty(); }) &&
            std::ranges::find(rows, "0", &PredictionRow::id) != rows.end() &&
            std::ranges::all_of(rows, [](const PredictionRow& row) { return row.text.empty(); })) {
            for (std::size_t entry = 0; entry < listed.size(); ++entry) {
                m_byId[std::to_string(entry)] = {{entry}};
            }
        }
    }

    /// Where the dataset repeats an id or a text, predictions take the repeats in turn.
    std::optional<std::size_t> entryOf(const PredictionRow& row) {
        const auto byId = m_byId.find(row.id);
        const auto byText =
            byId == m_byId.end() ? m_byText.find(textKey(row.videoName, row.text)) : m_byText.end();
        if (byId == m_byId.end() && byText == m_byText.end()) {
            return std::nullopt;
        }
        Repeats& repeats = byId != m_byId.end() ? byId->second : byText->second;
        return repeats.entries[std::min(repeats.taken++, repeats.entries.size() - 1)];
    }

    /// The entries that repeat a row's video and text, if it goes by those.
    std::vector<std::size_t> repeatsOf(const PredictionRow& row) const {
        const auto found =
            m_byId.contains(row.id) ? m_byText.end() : m_byText.find(textKey(row.videoName, row.text));
        return found != m_byText.end() ? found->second.entries : std::vector<std::size_t>();
    }

private:
    struct Repeats {
        std::vector<std::size_t> entries;
        std::size_t taken = 0;
    };

    static std::string textKey(const std::string& video, const std::string& text) {
        return bareVideoName(video) + '\n' + wordingKey(text);
    }

    std::unordered_map<std::string, Repeats> m_byId;
    std::unordered_map<std::string, Repeats> m_byText;
};

/// Sets `problem` where the row does not answer the question.
int answerIn(const PredictionRow& row, const Query& question, std::string& problem) {
    const std::vector<std::string>& options = question.options;
    const auto named = std::ranges::find(options, wordingKey(row.answerText), wordingKey);
    const std::size_t letter =
        row.answerText.size() == 1 ? asciiLower(row.answerText)[0] - 'a' : options.size();
    if (row.answer && *row.answer >= 0 && *row.answer < std::ssize(options)) {
        return *row.answer;
    }
    if (!row.answer && !row.answerText.empty() && (named != options.end() || letter < options.size())) {
        return static_cast<int>(named != options.end() ? named - options.begin() : letter);
    }
    if (!row.answer && row.optionScores.size() == options.size()) {
        return answerOf(row.optionScores, options);
    }
    problem = concat("it names none of the question's ", options.size(), " options, which count from 0");
    return kNoAnswer;
}

/// Says why, if the row cannot stand for the query.
std::string fill(Prediction& prediction, const PredictionRow& row, const Query& query) {
    if (!row.videoName.empty() && bareVideoName(row.videoName) != bareVideoName(query.videoName)) {
        return "it is about " + inQuotes(row.videoName) + ", but its query is about " +
               inQuotes(query.videoName);
    }
    if (query.task() == Task::Retrieval) {
        return "its query is a caption, which takes a matrix of texts by videos";
    }
    std::string problem;
    if (query.isQuestion()) {
        prediction.answer = answerIn(row, query, problem);
    } else if (row.answer || !row.answerText.empty() || !row.optionScores.empty()) {
        problem = "it gives an answer, but its query asks for a span";
    } else {
        prediction.spans = row.spans;
        prediction.score = row.targetScore;
    }
    prediction.missing = !problem.empty();
    return problem;
}

/// Without a score on the true span, the confidence of the top span has to stand in for it.
void scoreByTopSpans(const TestSet& set, Predictions& predictions) {
    const auto hasConfidence = [](const Prediction& each) {
        return !each.spans.empty() && each.spans[0].score != 0;
    };
    if (std::ranges::any_of(predictions.byWording,
                            [](const Prediction& each) { return each.score.has_value(); }) ||
        std::ranges::none_of(predictions.byWording, hasConfidence) ||
        std::ranges::find(set.wordings, VariantKind::Negative, &Wording::kind) == set.wordings.end()) {
        return;
    }
    for (Prediction& prediction : predictions.byWording) {
        if (!prediction.missing) {
            prediction.score = topSpanScore(prediction);
        }
    }
    predictions.notes.emplace_back(kTopSpanNote);
}

} // namespace

void matchRows(std::span<const PredictionRow> rows, const std::string& fileName, const TestSet& set,
               std::span<const ListedWording> listed, Predictions& predictions,
               std::vector<ImportNote>& notes) {
    EntryFinder finder(rows, set, listed);
    std::vector<int> lineOf(set.wordings.size(), -1);
    const std::size_t firstNote = notes.size();
    std::size_t reworded = 0;
    for (const PredictionRow& row : rows) {
        const auto note = [&](ImportNote::Kind kind, const std::string& detail) {
            notes.push_back({kind, fileName, row.line, detail});
        };
        const std::optional<std::size_t> entry = finder.entryOf(row);
        if (!row.problem.empty() || !entry) {
            note(ImportNote::Kind::SetAside, !row.problem.empty()
                                                 ? row.problem
                                                 : "no query has its id or its video and text: " +
                                                       inQuotes(row.id.empty() ? row.text : row.id));
        } else if (const std::optional<std::size_t> index = listed[*entry].wording;
                   index && lineOf[*index] >= 0) {
            note(ImportNote::Kind::Duplicate,
                 concat("line ", lineOf[*index], " is for the same query, and counts"));
        } else if (index) {
            lineOf[*index] = row.line;
            const Query query = set.asked(set.wordings[*index]);
            if (const std::string problem = fill(predictions.byWording[*index], row, query);
                !problem.empty()) {
                note(ImportNote::Kind::SetAside, problem);
            } else if (!row.text.empty() && wordingKey(row.text) != wordingKey(query.text)) {
                ++reworded;
                note(ImportNote::Kind::Suspect, "its text is not its query's, " + inQuotes(query.text));
            }
        }
    }
    // A model gives the same span for the same video and text, so one row may stand for all of their repeats.
    for (const PredictionRow& row : rows) {
        for (const std::size_t entry :
             row.problem.empty() && !row.spans.empty() ? finder.repeatsOf(row) : std::vector<std::size_t>()) {
            if (const std::size_t index = *listed[entry].wording;
                std::exchange(lineOf[index], row.line) < 0) {
                fill(predictions.byWording[index], row, set.asked(set.wordings[index]));
            }
        }
    }
    if (std::ranges::all_of(predictions.byWording, &Prediction::missing)) {
        throw Error(fileName, "none of its predictions fits the queries",
                    notes.size() > firstNote
                        ? concat("Line ", notes[firstNote].line, ": ", notes[firstNote].detail)
                        : "");
    }
    if (reworded > 0) {
        predictions.notes.push_back(
            concat("Predictions made for another text than their query's: ", reworded, '.'));
    }
    scoreByTopSpans(set, predictions);
}

} // namespace paralens
