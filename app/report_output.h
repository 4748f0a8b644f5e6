#pragma once

#include "app/command.h"
#include "formats/query_file.h"
#include "workflows/evaluation/manifest.h"
#include "workflows/import/report.h"

namespace paralens {

/// The option that names a folder for tables and figures. A command that is given it needs fonts.
inline constexpr const char* kResultsOption = "--out";

void addResultsOption(CLI::App& app, std::string& folder);
/// Returns their group.
CLI::App* addConventionOptions(CLI::App& app, Conventions& conventions);
void addColumnOption(CLI::App& app, ColumnChoice& columns);

/// Adds the table, and "metrics" by condition for its first row.
void addTable(CommandOutput& output, const RobustnessTable& table);
/// Writes the files too, unless `folder` is empty.
void addTable(CommandOutput& output, const RobustnessTable& table, const std::string& folder,
              const Manifest* manifest);

/// Adds a count of each kind, and the notes by line: all in JSON, and the first `printedOfAKind` as text.
void addNotes(CommandOutput& output, const char* key, std::span<const ImportNote> notes, int printedOfAKind);

} // namespace paralens
