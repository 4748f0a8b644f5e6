#pragma once

#include <filesystem>
#include <string>

namespace paralens {

/// 32 hexadecimal digits.
std::string digestOf(std::string_view bytes);

/// Tells files apart by their size and by samples of their content, so it is as quick for a film as for a
/// clip.
std::string fingerprintOf(const std::filesystem::path& file);

/// The file is either replaced whole and flushed to disk, or left as it was.
void writeAtomically(const std::filesystem::path& file, std::string_view bytes);

} // namespace paralens
