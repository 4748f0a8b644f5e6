#pragma once

#include "domain/matrix.h"

#include <filesystem>

namespace paralens {

/// The only matrix in a file of arrays, or the one that is named for scores.
Matrix readScoreMatrix(const std::filesystem::path& path);

} // namespace paralens
