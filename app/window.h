#pragma once

#include "app/command.h"

namespace paralens {

/// Opens the window on `paths` or, with none, on the last project or the sample. Returns the exit status.
int runWindow(char* programName, CommonOptions options, const std::vector<std::string>& paths);

} // namespace paralens
