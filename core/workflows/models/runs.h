#pragma once

#include "models/architectures.h"
#include "store/project.h"

namespace paralens {

const Architecture& architectureOf(const Run& run);
TrainingSettings settingsOf(const Run& run);

std::filesystem::path checkpointFile(const Project& project, const Run& run);
/// Throws if it is missing or damaged.
NamedMatrices readCheckpoint(const Project& project, const Run& run);

} // namespace paralens
