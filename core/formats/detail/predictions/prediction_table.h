#pragma once

#include "formats/detail/table.h"

namespace paralens {

/// A table of predictions, and which of its columns holds what. No column here can be the truth.
struct PredictionTable {
    Table table;
    int id = kNoColumn;
    int video = kNoColumn;
    int text = kNoColumn;
    int spanList = kNoColumn;
    int start = kNoColumn;
    int end = kNoColumn;
    int score = kNoColumn;
    int targetScore = kNoColumn;
    int prediction = kNoColumn; ///< an answer, or spans
    int optionScores = kNoColumn;
};

std::optional<PredictionTable> findPredictionTable(const Document& document);

} // namespace paralens
