#include "language/grammar/word_lists.h"

#include "domain/text.h"
#include "resources/resources.h"

#include <algorithm>

namespace paralens {

WordList::WordList(const std::string& fileName) {
    std::istringstream stream(resourceText("words/" + fileName));
    for (std::string line; std::getline(stream, line);) {
        if (const std::vector<std::string> words = lowerWords(line);
            !words.empty() && !line.starts_with('#')) {
            m_lines.push_back({words.front(), {words.begin() + 1, words.end()}});
        }
    }
}

std::vector<std::vector<std::string>> WordList::linesWith(const std::string& label,
                                                          const std::string& word) const {
    std::vector<std::vector<std::string>> found;
    for (const Line& line : m_lines) {
        if (line.label == label && std::ranges::find(line.words, word) != line.words.end()) {
            found.push_back(line.words);
        }
    }
    return found;
}

std::optional<Tag> closedClassOf(const std::string& word) {
    static const WordList list("closed-classes.txt");
    for (const Tag tag : {Tag::Determiner, Tag::Auxiliary, Tag::Preposition, Tag::Pronoun, Tag::Other}) {
        if (list.has(labelOf(tag), word)) {
            return tag;
        }
    }
    return std::nullopt;
}

} // namespace paralens
