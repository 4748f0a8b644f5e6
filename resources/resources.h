#pragma once

#include <string>

namespace paralens {

/// A file of this folder, as built into the program.
std::string resourceText(const std::string& relativePath);

} // namespace paralens
