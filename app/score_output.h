#pragma once

#include "app/command.h"
#include "workflows/score.h"

namespace paralens {

// What `score` has in common in the front program and the full one.

void addScoreOptions(CLI::App& app, ScoreRequest& request);
/// To an output that holds the report's table.
void addScoreDetails(CommandOutput& output, const ScoreReport& report);

} // namespace paralens
