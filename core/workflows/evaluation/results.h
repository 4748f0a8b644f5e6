#pragma once

#include "workflows/evaluation/manifest.h"

namespace paralens {

/// Writes the table as CSV, LaTeX and JSON, its figure as SVG and PDF, and the manifest if there is one.
/// Returns the files. Needs a QGuiApplication.
std::vector<std::filesystem::path> writeResults(const std::filesystem::path& folder,
                                                const RobustnessTable& table, const Manifest* manifest);

} // namespace paralens
