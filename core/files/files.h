#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace paralens {

/// 32 hexadecimal digits.
std::string digestOf(std::string_view bytes);

/// Tells files apart by their size and by samples of their content, so it is as quick for a film as for a
/// clip.
std::string fingerprintOf(const std::filesystem::path& file);

/// The file is either replaced whole and flushed to disk, or left as it was.
void writeAtomically(const std::filesystem::path& file, std::string_view bytes);
/// The same, for content that comes in pieces: `produce` hands each to the function that it is given.
using Append = std::function<void(std::string_view)>;
void writeAtomically(const std::filesystem::path& file, const std::function<void(const Append&)>& produce);
/// The same, for a file that the program has named. Its folder may be from somebody else, so a link that lies
/// in its place is replaced, and not followed.
void writeOwnFile(const std::filesystem::path& file, std::string_view bytes);

} // namespace paralens
