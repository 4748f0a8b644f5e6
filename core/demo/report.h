#pragma once

#include "demo/demo.h"

namespace paralens {

/// One HTML file of the demo, `withoutNames`, that loads nothing else. The tour's videos are inside it.
void writeReport(const Demo& demo, const std::filesystem::path& file, Progress& progress);

} // namespace paralens
