#pragma once

#include <filesystem>

namespace paralens {

bool hasVideoExtension(const std::filesystem::path& path);

} // namespace paralens
