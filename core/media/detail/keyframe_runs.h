#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace paralens {

/// Cuts rising times into runs that begin from different keyframes, and so can be decoded apart with no work
/// done twice. A container with no index gives one run.
std::vector<std::span<const double>> keyframeRuns(const std::filesystem::path& path,
                                                  std::span<const double> seconds);

} // namespace paralens
