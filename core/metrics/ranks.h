#pragma once

#include "domain/matrix.h"
#include "domain/prediction.h"
#include "domain/test_set.h"

namespace paralens {

/// A score that is no number comes last.
Place placeOf(std::span<const float> scores, std::size_t index);

/// The indices of the highest scores, best first.
std::vector<std::int32_t> topOf(std::span<const float> scores, std::size_t count);

/// The option with the highest score, or kNoAnswer if options with different texts share it.
int answerOf(std::span<const double> scores, std::span<const std::string> options);

/// The indices of the wordings that are scored as retrieval.
std::vector<std::size_t> captionsOf(const TestSet& set);

/// Fills in both directions of retrieval. `scores` has a row for each of captionsOf, and a column for each
/// video.
void addRanks(const TestSet& set, const Matrix& scores, Predictions& predictions);

/// The number of rounds in Predictions::captionPlaces.
std::size_t roundsOf(const TestSet& set);

} // namespace paralens
