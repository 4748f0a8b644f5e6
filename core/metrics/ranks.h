#pragma once

#include <span>

namespace paralens {

/// The rank of `scores[index]`, from 1. Tied scores share the mean of their ranks, so a model that gives
/// everything the same score does not come first.
double rankOf(std::span<const float> scores, std::size_t index);

} // namespace paralens
