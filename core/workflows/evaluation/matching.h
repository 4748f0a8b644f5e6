#pragma once

#include "domain/prediction.h"
#include "domain/test_set.h"
#include "formats/prediction_file.h"
#include "workflows/import/report.h"

#include <filesystem>

namespace paralens {

inline constexpr const char* kTopSpanNote =
    "It gives no score on the true span, so hard negatives are judged by the score of its top span.";

inline double topSpanScore(const Prediction& prediction) {
    return prediction.spans.empty() ? std::numeric_limits<double>::lowest() : prediction.spans.front().score;
}

/// An entry of the query file that somebody's model was run on.
struct ListedWording {
    std::string id; ///< as that file has it; empty if its format has none
    std::string videoName;
    std::optional<std::size_t> wording; ///< its index in the test set; none for a row that was set aside
};

/// Reads a file of predictions, and finds each one's wording by id, by video and text, or by the number of
/// its row. `listed` is in the query file's order. What is missing or suspect goes into `notes` by line, and
/// into the result's own notes in sum.
Predictions readPredictions(const std::filesystem::path& file, const TestSet& set,
                            std::span<const ListedWording> listed, std::vector<ImportNote>& notes);
/// The same for a file of that name that has been read.
Predictions matchPredictions(PredictionFile read, const std::string& name, const TestSet& set,
                             std::span<const ListedWording> listed, std::vector<ImportNote>& notes);

/// Of what they predict, whatever their notes.
std::string digestOf(const Predictions& predictions);

} // namespace paralens
