#pragma once

#include "neural/safetensors.h"
#include "store/project.h"

namespace paralens {

/// Where a project keeps its copy, by the name that it stores.
std::filesystem::path importedFeatureFile(const Project& project, const std::string& name);

/// A safetensors file, with "frames" as they were given and "bins" in seconds.
std::string serializeFeatures(const VideoFeatures& features, Checksum checksum);
/// With each frame made unit length.
VideoFeatures readImportedFeatures(const std::filesystem::path& file);

} // namespace paralens
