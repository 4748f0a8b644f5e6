#pragma once

#include "demo/demo.h"

namespace paralens {

/// A case's note, its place among all, and each wording's results. `player` is HTML, and may be empty.
std::string caseHtml(const DemoCase& shown, const std::string& player);

} // namespace paralens
