#include "language/grammar/token.h"

#include "language/grammar/inflection.h"
#include "language/grammar/word_lists.h"

#include <sstream>

namespace paralens {

const Token& tokenAt(const Tokens& tokens, int index) {
    static const Token blank;
    return index >= 0 && index < std::ssize(tokens) ? tokens[index] : blank;
}

Tokens slice(const Tokens& tokens, int from, int until) {
    const int last = std::clamp(until, 0, static_cast<int>(tokens.size()));
    return {tokens.begin() + std::clamp(from, 0, last), tokens.begin() + last};
}

Tokens operator+(Tokens left, const Tokens& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

Tokens withoutEdgeCommas(Tokens tokens) {
    if (!tokens.empty() && tokens.back().is(Tag::Comma)) {
        tokens.pop_back();
    }
    return tokenAt(tokens, 0).is(Tag::Comma) ? slice(tokens, 1) : tokens;
}

Token functionWord(const std::string& text) {
    Token token{text, text, text == "," ? Tag::Comma : closedClassOf(text).value_or(Tag::Other)};
    if (token.is(Tag::Auxiliary)) {
        token.lemma = isListed("be", text)                    ? "be"
                      : token.isAnyOf({"has", "have", "had"}) ? "have"
                      : token.isAnyOf({"does", "do", "did"})  ? "do"
                                                              : text;
        token.inflection = token.isAnyOf({"is", "has", "does"})           ? Inflection::S
                           : token.isAnyOf({"was", "were", "had", "did"}) ? Inflection::Past
                           : text == "being"                              ? Inflection::Ing
                           : text == "been"                               ? Inflection::Participle
                                                                          : Inflection::Base;
    }
    return token;
}

Tokens phrase(const std::string& text) {
    Tokens tokens;
    std::istringstream stream(text);
    for (std::string word; stream >> word;) {
        tokens.push_back(functionWord(word));
    }
    return tokens;
}

Token reinflected(Token token, Inflection inflection) {
    token.text = inflected(token.lemma, token.is(Tag::Noun) ? Tag::Noun : Tag::Verb, inflection);
    token.inflection = inflection;
    return token;
}

std::string written(const Tokens& tokens) {
    std::string text;
    for (int index = 0; index < std::ssize(tokens); ++index) {
        const Token& token = tokens[index];
        const Token& next = tokenAt(tokens, index + 1);
        if (token.is(Tag::Comma) && (text.empty() || next.text.empty() || next.is(Tag::Comma))) {
            continue;
        }
        text += text.empty() || token.isAnyOf({",", "?", ";"}) || token.text.starts_with('\'') ? "" : " ";
        text += token.isAnyOf({"a", "an"}) && !next.lemma.empty() ? articleFor(next.text) : token.text;
    }
    return text;
}

} // namespace paralens
