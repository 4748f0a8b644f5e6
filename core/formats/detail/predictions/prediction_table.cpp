#include "formats/detail/predictions/prediction_table.h"

#include "formats/detail/cells.h"
#include "formats/detail/json_table.h"
#include "formats/detail/queries/formats.h"

namespace paralens {
namespace {

constexpr const char* kKeyHeading = "entry key";
constexpr const char* kValueHeading = "entry value";

/// Queries have "start", "end" and "answer" too, so those count only in a file that cannot be one of queries.
void takePlainColumns(const Header& header, PredictionTable& found) {
    const int named = static_cast<int>(found.id != kNoColumn) + static_cast<int>(found.video != kNoColumn);
    const int others = header.size() - static_cast<int>(std::ranges::count(header.names, "")) - named;
    const bool isScored = found.score != kNoColumn;
    if (header.has(startHeadings()) && header.has(endHeadings())) {
        const int expected =
            2 + static_cast<int>(header.has({"rank"})) + static_cast<int>(found.targetScore != kNoColumn);
        if (found.id != kNoColumn && (isScored || others == expected)) {
            found.start = header.find(startHeadings());
            found.end = header.find(endHeadings());
        }
    } else if (found.id != kNoColumn && others == (isScored ? 2 : 1) &&
               !header.has({headingKey(kKeyHeading)})) {
        found.prediction = header.find({"answer"});
    }
}

std::optional<PredictionTable> predictionColumns(const Header& header) {
    PredictionTable found{
        .id = header.has({headingKey(kKeyHeading)}) ? 0 : header.find(idHeadings()),
        .video = header.find(videoHeadings()),
        .text = header.find(textHeadings()),
        .spanList = header.find({"predrelevantwindows", "predwindows", "predspans", "predspan",
                                 "predictedspans", "predictedwindows", "predictedtimes"}),
        .start = header.find({"predstart", "predictedstart"}),
        .end = header.find({"predend", "predictedend"}),
        .score = header.find({"score", "predscore", "confidence"}),
        .targetScore = header.find({"truespanscore"}),
        .prediction = header.find({"prediction", "predictions", "pred", "predicted", "predanswer", "predans",
                                   "predict", "predictedanswer", headingKey(kValueHeading)}),
        .optionScores = header.find({"optionscores", "scores", "logits", "probs", "probabilities"})};
    // Beside a query's text, bare "scores" are more likely its annotators'.
    const bool hasOptionScores = found.optionScores != kNoColumn &&
                                 (found.text == kNoColumn || header.keys[found.optionScores] != "scores");
    const auto predicts = [&] {
        return found.spanList != kNoColumn || (found.start != kNoColumn && found.end != kNoColumn) ||
               found.prediction != kNoColumn || hasOptionScores;
    };
    if (!predicts()) {
        takePlainColumns(header, found);
    }
    const bool namesQuery = found.id != kNoColumn || (found.video != kNoColumn && found.text != kNoColumn);
    return predicts() && namesQuery ? std::optional(found) : std::nullopt;
}

/// {id: captions} and {id: path} have the shape of {id: prediction}.
bool isKeyedDataset(const Document& document) {
    return readMsvd(document) || readMsrVtt(document) || readVideoPaths(document);
}

} // namespace

std::optional<PredictionTable> findPredictionTable(const Document& document) {
    std::optional<Table> table =
        findTable(document, [](const Header& header) { return predictionColumns(header).has_value(); });
    const bool isOneEntry = std::ranges::any_of(document.items(), [](const Json& member) {
        return std::ranges::count(videoHeadings(), headingKey(member.key)) +
                   std::ranges::count(idHeadings(), headingKey(member.key)) >
               0;
    });
    if (!table && !isOneEntry && !isKeyedDataset(document)) {
        table = tableOfMembers(document, kKeyHeading, kValueHeading);
    }
    std::optional<PredictionTable> found = table ? predictionColumns(table->header) : std::nullopt;
    if (found) {
        requireDistinct(document, table->header,
                        {found->id, found->spanList, found->start, found->end, found->prediction});
        found->table = std::move(*table);
    }
    return found;
}

} // namespace paralens
