#include "language/grammar/retagging.h"

#include "language/grammar/phrases.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

namespace paralens {
namespace {

Tokens withCompoundsJoined(const Tokens& tokens) {
    Tokens result;
    for (const Token& token : tokens) {
        Token* first = result.empty() ? nullptr : &result.back();
        const bool joins = first != nullptr && token.is(Tag::Noun) && first->is(Tag::Noun, Tag::Adjective) &&
                           !token.lemma.empty() && !isListed("describing", first->text) &&
                           !isListed("colour", first->text) && wordnet::isCompound(first->text, token.text);
        if (joins) {
            *first = {first->text + " " + token.text, first->text + " " + token.lemma, Tag::Noun,
                      token.inflection, token.wordIndex};
        } else {
            result.push_back(token);
        }
    }
    return result;
}

bool isParticle(const Tokens& tokens, int index) {
    const Token& before = tokenAt(tokens, index - 1);
    const Token& next = tokenAt(tokens, index + 1);
    if (!isListed("particle", tokens[index].text) ||
        (next.is(Tag::Relative, Tag::Adjective) && tokens[index].isAnyOf({"in", "on", "about", "by"}) &&
         !before.is(Tag::Verb)) ||
        (next.is(Tag::Relative) && tokens[index].text == "about")) {
        return false;
    }
    return (nounPhraseEnd(tokens, index + 1) == index + 1 && !next.isVerb(Inflection::Ing)) ||
           (next.isVerb(Inflection::Ing) && !tokens[index].isAnyOf({"by", "about", "in"})) ||
           (before.is(Tag::Verb) && isListed("phrasal", before.lemma + " " + tokens[index].text));
}

bool opensClause(const Tokens& tokens, int index) {
    const Token& next = tokenAt(tokens, subjectEnd(tokens, index));
    return next.is(Tag::Verb, Tag::Auxiliary) || (next.is(Tag::Adverb) && next.text.ends_with("ly"));
}

} // namespace

Tokens retagged(const Tokens& tokens) {
    Tokens result = withCompoundsJoined(tokens);
    for (int index = static_cast<int>(result.size()) - 1; index >= 0; --index) {
        Token& token = result[index];
        if (!token.is(Tag::Preposition)) {
            continue;
        }
        if (isParticle(result, index)) {
            token.tag = Tag::Particle;
        } else if (isListed("time", token.text) && opensClause(result, index + 1) &&
                   tokenAt(result, index - 2).text != "as" &&
                   (token.text != "as" ||
                    !tokenAt(result, subjectEnd(result, index + 1)).isVerb(Inflection::Ing))) {
            token.tag = Tag::Subordinator;
        }
    }
    return result;
}

} // namespace paralens
