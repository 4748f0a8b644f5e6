#pragma once

#include "metrics/robustness_table.h"

#include <string>

namespace paralens {

// Each prints the title, the conventions, n and the notes, and differences and slices where there are any.

/// For a terminal of 120 columns.
std::string tableAsText(const RobustnessTable& table);
/// Tidy: one figure a line.
std::string tableAsCsv(const RobustnessTable& table);
/// Floats to put in a document that loads booktabs.
std::string tableAsLatex(const RobustnessTable& table);
/// One object, to which a caller may add "metrics", "model", "recipe", "split" and "caveats".
std::string tableAsJson(const RobustnessTable& table);

} // namespace paralens
