#include "language/grammar/phrases.h"

#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

namespace paralens {
namespace {

constexpr std::array<std::array<const char*, 2>, 5> kPronounCases{
    {{"he", "him"}, {"she", "her"}, {"they", "them"}, {"we", "us"}, {"I", "me"}}};

Tokens inCase(Tokens nounPhrase, std::size_t wanted) {
    for (const auto& cases : kPronounCases) {
        if (tokenAt(nounPhrase, 0).is(Tag::Pronoun) && nounPhrase.front().text == cases[1 - wanted]) {
            nounPhrase.front().text = cases[wanted];
        }
    }
    return nounPhrase;
}

/// Up to any "of".
int simplePhraseEnd(const Tokens& tokens, int from) {
    if (tokenAt(tokens, from).is(Tag::Pronoun)) {
        return from + (tokenAt(tokens, from + 1).text == "else" ? 2 : 1);
    }
    int index = from;
    while (tokenAt(tokens, index).is(Tag::Determiner)) {
        ++index;
    }
    int end = index;
    for (;; ++index) {
        const Token& token = tokenAt(tokens, index);
        const Token& before = tokenAt(tokens, index - 1);
        // "very old", "black and white"
        const bool leadsToAdjective = tokenAt(tokens, index + 1).is(Tag::Adjective) &&
                                      ((token.is(Tag::Adverb) && !before.is(Tag::Noun)) ||
                                       (token.is(Tag::Conjunction, Tag::Comma) && before.is(Tag::Adjective)));
        if (token.is(Tag::Noun)) {
            end = index + 1;
        } else if (!token.is(Tag::Adjective, Tag::Possessive) && !leadsToAdjective) {
            return end;
        }
    }
}

int lastNominalBefore(const Tokens& tokens, int from, int end) {
    return end > from && tokens[end - 1].is(Tag::Noun, Tag::Pronoun) ? end - 1 : -1;
}

} // namespace

int nounPhraseEnd(const Tokens& tokens, int from) {
    const int end = simplePhraseEnd(tokens, from);
    if (end > from && tokenAt(tokens, end).text == "of") {
        const int further = nounPhraseEnd(tokens, end + 1);
        return further > end + 1 ? further : end;
    }
    return end;
}

int objectEnd(const Tokens& tokens, int from) {
    const int end = nounPhraseEnd(tokens, from);
    int next = end;
    while (tokenAt(tokens, next).is(Tag::Comma) || tokenAt(tokens, next).isAnyOf({"and", "or"})) {
        ++next;
    }
    if (end == from || next == end) {
        return end;
    }
    const int further = objectEnd(tokens, next);
    return further > next ? further : end;
}

int subjectEnd(const Tokens& tokens, int from) {
    int end = objectEnd(tokens, from);
    while (end > from && tokenAt(tokens, end).is(Tag::Preposition) && objectEnd(tokens, end + 1) > end + 1) {
        end = objectEnd(tokens, end + 1);
    }
    return end;
}

int headOf(const Tokens& tokens, int from) {
    const int end = simplePhraseEnd(tokens, from);
    const int head = lastNominalBefore(tokens, from, end);
    const bool quantifies = end > from && tokenAt(tokens, end).text == "of" &&
                            (head < 0 || isListed("quantity", tokens[head].lemma));
    return quantifies && headOf(tokens, end + 1) >= 0 ? headOf(tokens, end + 1) : head;
}

bool isPlural(const Tokens& nounPhrase) {
    const int end = simplePhraseEnd(nounPhrase, 0);
    const Token& last = tokenAt(nounPhrase, end - 1);
    if (tokenAt(nounPhrase, nounPhraseEnd(nounPhrase, 0)).isAnyOf({"and", ","}) &&
        objectEnd(nounPhrase, 0) > nounPhraseEnd(nounPhrase, 0)) {
        return true;
    }
    if (last.isAnyOf({"lot", "lots", "couple", "number", "bunch", "some", "all"}) &&
        headOf(nounPhrase) >= end) {
        return isPlural(slice(nounPhrase, end + 1));
    }
    return last.is(Tag::Noun)
               ? last.inflection == Inflection::S
               : isListed("plural", last.text) || (isListed("number", last.text) && last.text != "one");
}

bool isPerson(const Token& token) {
    return token.is(Tag::Pronoun)
               ? isListed("human", token.text)
               : token.is(Tag::Noun) &&
                     (isListed("human", token.lemma) ||
                      (wordnet::isKindOf(token.lemma, "person") && !isListed("gadget", token.lemma) &&
                       !isListed("colour", token.lemma)));
}

bool isAnimate(const Token& token) {
    return isPerson(token) || (token.is(Tag::Noun) && wordnet::isKindOf(token.lemma, "animal"));
}

bool refersBack(const Tokens& tokens) {
    return std::ranges::any_of(tokens, [](const Token& token) { return isListed("referring", token.text); });
}

Tokens asSubject(Tokens nounPhrase) {
    return inCase(std::move(nounPhrase), 0);
}

Tokens asObject(Tokens nounPhrase) {
    return inCase(std::move(nounPhrase), 1);
}

Complement complementAt(const Tokens& tokens, int from) {
    Complement complement;
    if (tokenAt(tokens, from).is(Tag::Particle)) {
        complement.particle = from++;
    }
    complement.objectFrom = from;
    complement.objectUntil = objectEnd(tokens, from);
    // In "opens the door and a dog runs in", the dog is no object.
    if (tokenAt(tokens, complement.objectUntil).isTensed()) {
        complement.objectUntil = nounPhraseEnd(tokens, from);
    }
    complement.next = complement.objectUntil;
    if (complement.particle < 0 && tokenAt(tokens, complement.next).is(Tag::Particle)) {
        complement.particle = complement.next++;
    }
    return complement;
}

} // namespace paralens
