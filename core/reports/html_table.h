#pragma once

#include "metrics/robustness_table.h"

namespace paralens {

/// A user's text as the content of an element, or of an attribute in double quotes.
std::string htmlText(std::string_view text);

/// Part of a page: the verdict, the headline table, the slices as a heat map, and the small print.
std::string tableAsHtml(const RobustnessTable& table);

} // namespace paralens
