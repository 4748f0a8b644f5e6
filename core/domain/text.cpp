#include "domain/text.h"

#include <algorithm>
#include <iomanip>

namespace paralens {
namespace {

bool isWordByte(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80 || (byte >= 'a' && byte <= 'z') ||
           (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9');
}

} // namespace

std::string fixed(double value, int decimals) {
    return concat(std::fixed, std::setprecision(decimals), value);
}

std::string inQuotes(std::string_view text) {
    return concat('"', text, '"');
}

std::string asciiLower(std::string_view text) {
    std::string lower(text);
    for (char& byte : lower) {
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return lower;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        text.append(index == 0 ? "" : separator).append(parts[index]);
    }
    return text;
}

std::string simplified(std::string_view text) {
    std::string result;
    bool gap = false;
    for (const char byte : text) {
        if (static_cast<unsigned char>(byte) <= ' ') {
            gap = !result.empty();
            continue;
        }
        if (gap) {
            result += ' ';
        }
        result += byte;
        gap = false;
    }
    return result;
}

std::vector<Word> splitWords(std::string_view text) {
    const auto continuesWord = [text](std::size_t at) {
        const bool joins =
            (text[at] == '-' || text[at] == '\'') && at + 1 < text.size() && isWordByte(text[at + 1]);
        return isWordByte(text[at]) || joins;
    };
    std::vector<Word> words;
    for (std::size_t start = 0; start < text.size(); ++start) {
        if (isWordByte(text[start])) {
            std::size_t end = start;
            while (end < text.size() && continuesWord(end)) {
                ++end;
            }
            words.push_back({std::string(text.substr(start, end - start)), start});
            start = end;
        }
    }
    return words;
}

std::vector<std::string> lowerWords(std::string_view text) {
    std::vector<std::string> words;
    for (const Word& word : splitWords(text)) {
        words.push_back(asciiLower(word.text));
    }
    return words;
}

std::string wordingKey(std::string_view text) {
    return joined(lowerWords(text), " ");
}

WordDiff diffWords(const std::vector<std::string>& before, const std::vector<std::string>& after) {
    std::vector common(before.size() + 1, std::vector<int>(after.size() + 1));
    for (std::size_t i = before.size(); i-- > 0;) {
        for (std::size_t j = after.size(); j-- > 0;) {
            common[i][j] = before[i] == after[j] ? common[i + 1][j + 1] + 1
                                                 : std::max(common[i + 1][j], common[i][j + 1]);
        }
    }
    WordDiff diff{std::vector(before.size(), true), std::vector(after.size(), true)};
    for (std::size_t i = 0, j = 0; i < before.size() && j < after.size();) {
        if (before[i] == after[j]) {
            diff.removed[i++] = false;
            diff.added[j++] = false;
        } else if (common[i + 1][j] >= common[i][j + 1]) {
            ++i;
        } else {
            ++j;
        }
    }
    return diff;
}

} // namespace paralens
