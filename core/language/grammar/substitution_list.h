#pragma once

#include "language/grammar/edit.h"
#include "language/grammar/word_lists.h"

namespace paralens {

/// A file of words that may replace others where conditions hold. synonyms.txt describes the format.
class SubstitutionList {
public:
    explicit SubstitutionList(const std::string& fileName);

    /// From the first line that suits the token where it stands. `word`, if given, is looked up in its stead.
    std::vector<Substitute> at(const std::string& label, const Tokens& tokens, int index,
                               const std::string& word = {}) const;
    /// From the first line whose word the noun is a kind of.
    std::vector<Substitute> forKindOf(const std::string& label, const std::string& noun) const;

    bool knows(const std::string& label, const std::string& word) const {
        return m_linesOf.contains({label, word});
    }
    bool pairs(const std::string& label, const std::string& word, const std::string& other) const;

private:
    struct Line {
        std::string label;
        WordLine words;
        WordLine targets;
        WordLine conditions;
    };
    std::vector<const Line*> linesOf(const std::string& label, const std::string& word) const;

    std::vector<Line> m_lines;
    std::multimap<std::pair<std::string, std::string>, std::size_t> m_linesOf;
};

} // namespace paralens
