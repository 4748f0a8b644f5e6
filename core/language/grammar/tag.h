#pragma once

#include <array>
#include <string>

namespace paralens {

enum class Tag {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Determiner,
    Auxiliary,
    Preposition,
    Pronoun,
    Particle,
    Conjunction,
    Subordinator,
    Relative,
    Infinitive,
    Possessive,
    Comma,
    Other
};

enum class Inflection { Base, S, Ing, Past, Participle };

inline bool isContent(Tag tag) {
    return tag <= Tag::Adverb;
}

/// As the files under resources/words spell it.
inline std::string labelOf(Tag tag) {
    constexpr std::array labels{"noun",       "verb",        "adjective",    "adverb",
                                "determiner", "auxiliary",   "preposition",  "pronoun",
                                "particle",   "conjunction", "subordinator", "relative",
                                "infinitive", "possessive",  "comma",        "other"};
    return labels.at(static_cast<std::size_t>(tag));
}

} // namespace paralens
