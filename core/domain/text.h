#pragma once

#include <locale>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace paralens {

template <class... Parts>
std::string concat(const Parts&... parts) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    (stream << ... << parts);
    return stream.str();
}

std::string fixed(double value, int decimals);
std::string inQuotes(std::string_view text);
std::string asciiLower(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// Trims, and turns each run of white space into one space.
std::string simplified(std::string_view text);

/// A word and where it stands in its sentence.
struct Word {
    std::string text;
    std::size_t byteOffset = 0;

    std::size_t byteEnd() const { return byteOffset + text.size(); }
};

/// Runs of letters and digits, with the hyphens and apostrophes inside them.
std::vector<Word> splitWords(std::string_view text);
std::vector<std::string> lowerWords(std::string_view text);

/// Equal for two texts that differ only in letter case, spacing or punctuation.
std::string wordingKey(std::string_view text);

/// Which words of each text lie outside their longest common subsequence, ignoring case.
struct WordDiff {
    std::vector<bool> removed; ///< one for each word of the first text
    std::vector<bool> added;   ///< one for each word of the second
};
WordDiff diffWords(const std::vector<std::string>& before, const std::vector<std::string>& after);

} // namespace paralens
