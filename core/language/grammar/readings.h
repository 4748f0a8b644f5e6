#pragma once

#include "language/grammar/tag.h"

namespace paralens {

/// What a word could be, out of context.
struct Readings {
    struct Reading {
        std::string lemma;
        int count = -1; ///< in WordNet's corpus; -1 if the word cannot be of this class

        explicit operator bool() const { return count >= 0; }
    };
    Reading noun;
    Reading verb;
    Reading adjective;
    Reading adverb;
    Inflection verbForm = Inflection::Base;

    bool isKnown() const { return noun || verb || adjective || adverb; }
    bool isOnlyVerb() const { return verb && !noun && !adjective; }
    bool isMostlyVerb() const { return verb.count > noun.count && verb.count > adjective.count; }
    bool canBe(Inflection form) const { return verb && verbForm == form; }
};

Readings readingsOf(const std::string& word);

} // namespace paralens
