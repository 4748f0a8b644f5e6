#include "language/grammar/word_lists.h"

#include "resources/resources.h"

#include <algorithm>
#include <sstream>
#include <unordered_map>
#include <unordered_set>

namespace paralens {

std::vector<WordLine> readWordLines(const std::string& fileName) {
    std::vector<WordLine> lines;
    std::istringstream file(resourceText("words/" + fileName));
    for (std::string line; std::getline(file, line);) {
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        WordLine& words = lines.emplace_back();
        std::istringstream stream(line);
        for (std::string word; stream >> word;) {
            std::ranges::replace(word, '_', ' ');
            words.push_back(word);
        }
    }
    return lines;
}

namespace {

const std::unordered_set<std::string>& wordClass(const std::string& label) {
    static const auto classes = [] {
        std::unordered_map<std::string, std::unordered_set<std::string>> read;
        for (const WordLine& line : readWordLines("classes.txt")) {
            read[line.front()].insert(line.begin() + 1, line.end());
        }
        return read;
    }();
    return classes.at(label);
}

} // namespace

bool isListed(const std::string& label, const std::string& word) {
    return wordClass(label).contains(word);
}

WordLine wordsListed(const std::string& label) {
    return {wordClass(label).begin(), wordClass(label).end()};
}

std::optional<Tag> closedClassOf(const std::string& word) {
    for (const Tag tag : {Tag::Determiner, Tag::Auxiliary, Tag::Preposition, Tag::Pronoun, Tag::Particle,
                          Tag::Conjunction, Tag::Subordinator, Tag::Relative, Tag::Adverb}) {
        if (isListed(labelOf(tag), word)) {
            return tag;
        }
    }
    return isListed("number", word) ? std::optional(Tag::Determiner) : std::nullopt;
}

} // namespace paralens
