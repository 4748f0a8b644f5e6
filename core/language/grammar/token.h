#pragma once

#include "language/grammar/tag.h"

#include <algorithm>
#include <string_view>
#include <vector>

namespace paralens {

/// A word, a comma, or a fixed phrase such as "in front of".
struct Token {
    std::string text;  ///< in lower case, unless it is a name
    std::string lemma; ///< empty for a name or an unknown word
    Tag tag = Tag::Other;
    Inflection inflection = Inflection::Base;
    int wordIndex = -1; ///< among the words of the text that it came from

    template <class... Tags>
    bool is(Tags... tags) const {
        return ((tag == tags) || ...);
    }
    bool isAnyOf(std::initializer_list<std::string_view> texts) const {
        return std::ranges::find(texts, text) != texts.end();
    }
    bool isVerb(Inflection form) const { return tag == Tag::Verb && inflection == form; }
    bool isBe() const { return tag == Tag::Auxiliary && lemma == "be"; }
    /// A verb or an auxiliary in a form that can carry a tense.
    bool isTensed() const {
        return is(Tag::Verb, Tag::Auxiliary) && inflection != Inflection::Ing &&
               inflection != Inflection::Participle && text != "be";
    }
};

using Tokens = std::vector<Token>;

/// A blank token if `index` is outside, so that rules may look past either end.
const Token& tokenAt(const Tokens& tokens, int index);
Tokens slice(const Tokens& tokens, int from, int until = 1 << 30);
Tokens operator+(Tokens left, const Tokens& right);
Tokens withoutEdgeCommas(Tokens tokens);

Token functionWord(const std::string& text);
/// Tokens for the fixed words of a construction.
Tokens phrase(const std::string& text);
Token reinflected(Token token, Inflection inflection);

/// The text, with each "a" or "an" made to agree.
std::string written(const Tokens& tokens);

} // namespace paralens
