#pragma once

#include "domain/variant.h"
#include "language/grammar/tag.h"
#include "language/grammar/tree.h"

namespace paralens {

struct AnalysedWord {
    std::string text; ///< in lower case
    std::string lemma;
    Tag tag = Tag::Other;
    Component component = Component::None; ///< each is given to one word at most
};

struct Analysis {
    std::string text;
    std::vector<AnalysedWord> words; ///< as splitWords gives them
    Tree tree;
};

/// Copes with fragments and bad grammar: what the parser cannot place is classed by WordNet.
Analysis analyse(const std::string& text);

} // namespace paralens
