#pragma once

#include <filesystem>

namespace paralens {

/// Whether this user has the sample, or a package has installed one.
bool hasSample();
/// This user's own, which is first copied from the installed one if need be.
std::filesystem::path providedSample();

} // namespace paralens
