#pragma once

#include "models/dual_encoder.h"
#include "models/plugin/trainer.h"

namespace paralens::test {

inline constexpr std::size_t kToyWidth = 32;

/// The sum of one random vector for each word, at unit length.
Matrix embedToyTexts(std::span<const std::string> texts);

/// Twelve videos of 8 s, each of which shows one action on one thing from 2 s to 5 s. What a word looks like
/// has nothing to do with its embedding, so an untrained model is at chance. The anchor has a positive in
/// other words, and each of the two has a negative for its verb and one for its object.
std::vector<TrainingItem> toyItems();
/// The same videos with a question and its rewording. The negatives are wrong answers.
std::vector<TrainingItem> toyQuestions();

ModelSetup toyDualEncoder(Device device, std::uint64_t seed);

/// The share of (positive, negative) pairs in which the positive scores higher.
double contrastAccuracy(BaseModel& model, std::span<const TrainingItem> items);

} // namespace paralens::test
