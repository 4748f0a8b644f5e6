#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace paralens {

/// The file, unpacked if it is gzip, as UTF-8 with "\n" between lines.
std::string readTextFile(const std::filesystem::path& path);

struct TextLine {
    int number = 0;
    std::string_view text;
};

/// The lines that are not blank.
std::vector<TextLine> filledLines(std::string_view text, int firstNumber = 1);

std::vector<std::string> splitAt(std::string_view text, char separator);

} // namespace paralens
