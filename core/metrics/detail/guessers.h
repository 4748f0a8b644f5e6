#pragma once

#include "metrics/blind.h"

#include <functional>

namespace paralens {

/// Predicts from a query's text, options and video length, and never reads its truth.
using Guesser = std::function<Prediction(const Query&)>;

Guesser spanGuesser(std::span<const Query* const> examples, Blindness blindness);
Guesser answerGuesser(std::span<const Query* const> examples, Blindness blindness);

} // namespace paralens
