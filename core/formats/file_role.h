#pragma once

#include <filesystem>

namespace paralens {

enum class FileRole { Queries, Variants, Predictions, Features };

/// What a file's content says it is. Arrays count as features, and whatever fits nothing else as queries.
FileRole roleOf(const std::filesystem::path& path);

} // namespace paralens
