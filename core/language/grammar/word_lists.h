#pragma once

#include "language/grammar/tag.h"

#include <optional>
#include <string>
#include <vector>

namespace paralens {

/// A file under resources/words: each line is a label followed by words.
class WordList {
public:
    explicit WordList(const std::string& fileName);

    /// The words of each line that has this label and holds `word`.
    std::vector<std::vector<std::string>> linesWith(const std::string& label, const std::string& word) const;
    bool has(const std::string& label, const std::string& word) const {
        return !linesWith(label, word).empty();
    }

private:
    struct Line {
        std::string label;
        std::vector<std::string> words;
    };
    std::vector<Line> m_lines;
};

/// None for a content word.
std::optional<Tag> closedClassOf(const std::string& word);

} // namespace paralens
