#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace paralens {

/// ROUGE-L F1, over words in lower case.
double rougeL(std::string_view a, std::string_view b);

/// O3's grouping. For each item, the best item of its connected group; the earliest among equals.
std::vector<std::size_t> bestOfEachGroup(const std::vector<double>& merits,
                                         const std::function<bool(std::size_t, std::size_t)>& linked);

} // namespace paralens
