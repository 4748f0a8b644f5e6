#pragma once

#include "formats/prediction_file.h"
#include "workflows/evaluation/matching.h"

namespace paralens {

/// The part of readPredictions that is for files with a row for each prediction. Throws if none can be used.
void matchRows(std::span<const PredictionRow> rows, const std::string& fileName, const TestSet& set,
               std::span<const ListedWording> listed, Predictions& predictions,
               std::vector<ImportNote>& notes);

} // namespace paralens
