#pragma once

#include "domain/matrix.h"
#include "domain/prediction.h"

#include <filesystem>
#include <optional>

namespace paralens {

/// What another program predicted for one query, which it names by whichever of id, video and text it has.
struct PredictionRow {
    int line = 0;
    std::string id;
    std::string videoName;
    std::string text;
    std::vector<ScoredSpan> spans;     ///< in the file's order, unchecked; the score is 0 if it gives none
    std::optional<double> targetScore; ///< the model's score of the text on the true span
    std::optional<int> answer;         ///< an index, as the file has it
    std::string answerText;            ///< or an option's text or letter
    std::vector<double> optionScores;
    std::string problem; ///< why the row cannot be used
};

struct PredictionFile {
    std::string format;
    std::vector<PredictionRow> rows;
    Matrix scores; ///< texts by videos, in place of rows; may hold NaN
};

PredictionFile readPredictionFile(const std::filesystem::path& path);

} // namespace paralens
