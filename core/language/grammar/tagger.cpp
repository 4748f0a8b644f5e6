#include "language/grammar/tagger.h"

#include "language/grammar/inflection.h"
#include "language/grammar/phrases.h"
#include "language/grammar/readings.h"
#include "language/grammar/retagging.h"
#include "language/grammar/tokenizer.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

namespace paralens {
namespace {

/// Goes from left to right, knowing whether the clause still lacks its verb.
class Tagger {
public:
    Tagger(Tokens tokens, TextRole role) : m_tokens(std::move(tokens)), m_role(role) {
        for (const Token& token : m_tokens) {
            m_readings.push_back(readingsOf(token.text));
        }
    }

    Tokens run() {
        for (m_at = 0; m_at < std::ssize(m_tokens); ++m_at) {
            Token& token = m_tokens[m_at];
            token.tag = token.is(Tag::Other) ? Tag::Other : functionTag();
            if (token.is(Tag::Other)) {
                tagContentWord(token);
            }
            follow(token);
        }
        return m_tokens;
    }

private:
    const Token& near(int offset) const { return tokenAt(m_tokens, m_at + offset); }
    const Readings& readings(int offset = 0) const {
        static const Readings none;
        const bool open = offset == 0 || (near(offset).is(Tag::Other) && !near(offset).text.empty());
        return open ? m_readings[m_at + offset] : none;
    }
    const Token& previous() const {
        int offset = -1;
        while (near(offset).is(Tag::Adverb) || near(offset).isAnyOf({"all", "both"})) {
            --offset;
        }
        return near(offset);
    }
    bool isContentAt(int offset) const { return near(offset).is(Tag::Other) && !near(offset).text.empty(); }
    bool objectFollows(int offset = 0) const {
        const Token& next = near(offset + 1);
        return (next.is(Tag::Determiner) && next.text != "that") || isListed("object-pronoun", next.text);
    }
    bool formsCompound(int offset) const {
        return isContentAt(offset + 1) && wordnet::isCompound(near(offset).text, near(offset + 1).text);
    }

    bool infinitiveFollows() const {
        if (near(1).isAnyOf({"be", "do", "have"}) ||
            (near(1).text.ends_with("ly") && readings(2).canBe(Inflection::Base))) {
            return true;
        }
        return readings(1).canBe(Inflection::Base) && near(1).text != "bed" &&
               (objectFollows(1) || readings(1).isMostlyVerb() || previous().text == "how" ||
                isListed("takes-verb", previous().lemma) || near(2).isAnyOf({"up", "down", "out", "off"}));
    }

    /// Tag::Other if the function word is a content word here, as in "his back" and "does a flip".
    Tag functionTag() const {
        const Token& token = near(0);
        if (!token.is(Tag::Determiner, Tag::Conjunction) && readings().noun &&
            ((near(-1).is(Tag::Determiner) && isListed("needs-noun", near(-1).text)) ||
             (token.text == "can" && !readings(1).canBe(Inflection::Base) && near(1).text != "be" &&
              m_at > 0))) {
            return Tag::Other;
        }
        if (token.text == "once" && near(1).is(Tag::Pronoun, Tag::Determiner) && near(1).text != "more") {
            return Tag::Subordinator;
        }
        if (token.text == "to") {
            return infinitiveFollows() ? Tag::Infinitive : Tag::Preposition;
        }
        if (token.text == "her") {
            const bool owns = isContentAt(1) &&
                              (readings(1).noun || readings(1).adjective || !readings(1).isKnown()) &&
                              !(readings(1).canBe(Inflection::Ing) && readings(1).isMostlyVerb());
            return owns || (near(1).text == "back") ? Tag::Determiner : Tag::Pronoun;
        }
        if (token.text == "that") {
            return near(-1).is(Tag::Noun, Tag::Pronoun) || !isContentAt(1) ? Tag::Relative : Tag::Determiner;
        }
        if (token.lemma == "have" || token.lemma == "do") {
            const bool inverted = m_at == 0 || (m_asking && m_awaited > 0 && !m_inverted);
            const bool perfect =
                token.lemma == "have" && (near(1).text == "been" || readings(1).canBe(Inflection::Past) ||
                                          readings(1).canBe(Inflection::Participle));
            return inverted || perfect || near(1).text == "not" ? Tag::Auxiliary : Tag::Other;
        }
        return token.tag;
    }

    bool isVerbAtStart() const {
        const Readings& word = readings();
        if (word.verbForm == Inflection::Ing) {
            return !formsCompound(0) && (word.isMostlyVerb() || objectFollows());
        }
        if (m_role == TextRole::Answer) {
            return objectFollows() || word.isMostlyVerb() ||
                   (!near(1).text.empty() && near(1).text != "of" && !near(1).is(Tag::Possessive) &&
                    !formsCompound(0) && word.verb.count > word.adjective.count &&
                    3 * word.verb.count >= word.noun.count);
        }
        return word.verbForm != Inflection::Past && (objectFollows() || word.isOnlyVerb());
    }

    bool isVerbAfterNoun() const {
        const Readings& word = readings();
        const Token& noun = previous();
        if (word.verbForm == Inflection::Ing) {
            return objectFollows() ||
                   (!isListed("mostly-noun", near(0).text) && (!formsCompound(0) || isAnimate(noun)));
        }
        if (word.verbForm >= Inflection::Past) {
            return !isListed("mostly-noun", near(0).text);
        }
        if (word.isOnlyVerb() || near(-1).is(Tag::Adverb) ||
            isListed("idiom", word.verb.lemma + " " + near(1).text) ||
            (objectFollows() && (m_awaited > 0 || word.isMostlyVerb()))) {
            return true;
        }
        if (near(1).isBe() || near(1).text == "of" || wordnet::isCompound(noun.text, near(0).text)) {
            return false;
        }
        const bool agrees = (noun.inflection == Inflection::S) == (word.verbForm == Inflection::Base);
        if (m_awaited <= 0) {
            return isAnimate(noun) ? (agrees && word.verb.count > 0) || word.isMostlyVerb()
                                   : agrees && m_mayOpenClause && word.isMostlyVerb();
        }
        if (isAnimate(noun)) {
            return agrees || word.isMostlyVerb() || (m_awaitsBase && !readings(1).isMostlyVerb());
        }
        const bool verbFollows = readings(1).isMostlyVerb() && !readings(1).canBe(Inflection::Ing);
        if (m_awaitsBase) {
            return word.verbForm == Inflection::Base && !verbFollows && word.isMostlyVerb();
        }
        return !verbFollows &&
               (agrees ? 4 * word.verb.count >= word.noun.count : word.isMostlyVerb() && m_pluralSubject);
    }

    bool isVerbAfterConjunction() const {
        const Readings& word = readings();
        if (objectFollows() || word.isOnlyVerb() || near(-1).text == "then" ||
            (word.verbForm == Inflection::Ing && word.isMostlyVerb() && !formsCompound(0))) {
            return true;
        }
        const bool parallel = std::any_of(m_tokens.begin(), m_tokens.begin() + m_at, [&](const Token& token) {
            return token.isVerb(word.verbForm) || (token.isTensed() && word.verbForm == Inflection::S);
        });
        const bool afterVerb = near(-2).is(Tag::Verb);
        return parallel && !near(1).isBe() && near(1).text != "of" &&
               (word.verb.count >= word.noun.count || afterVerb ||
                near(1).isAnyOf({"up", "down", "out", "off", "away", "back"}));
    }

    bool isVerbHere() const {
        const Readings& word = readings();
        const Token& before = previous();
        const bool ing = word.verbForm == Inflection::Ing;
        switch (before.tag) {
            case Tag::Infinitive:
                return true;
            case Tag::Auxiliary:
                if (m_inverted && m_awaited > 0 && before.wordIndex == m_invertedAt) {
                    return ing || word.isOnlyVerb();
                }
                return !before.isBe() || ing || word.verbForm == Inflection::Participle ||
                       (near(0).text == inflected(word.verb.lemma, Tag::Verb, Inflection::Participle) &&
                        !isListed("state", near(0).text));
            case Tag::Pronoun:
                return ing || !isListed("object-pronoun", before.text) || word.isMostlyVerb() ||
                       (m_awaited > 0 && before.text == "it");
            case Tag::Relative:
                return word.isMostlyVerb() || objectFollows() ||
                       (!m_asking && word.verbForm != Inflection::Base);
            case Tag::Noun:
                return isVerbAfterNoun();
            case Tag::Conjunction:
            case Tag::Comma:
                return isVerbAfterConjunction();
            case Tag::Determiner:
                return !isListed("needs-noun", before.text) &&
                       (objectFollows() || (ing && !isContentAt(1)) ||
                        (word.isOnlyVerb() && !isContentAt(1)) ||
                        (word.verbForm == Inflection::S &&
                         before.isAnyOf({"one", "another", "this", "each"})) ||
                        (word.verbForm == Inflection::Base && word.isMostlyVerb() && m_awaited > 0 &&
                         isListed("number", before.text) && before.text != "one" && near(-2).text == "the"));
            case Tag::Adjective:
                return near(-2).is(Tag::Auxiliary, Tag::Verb) ? ing && !isContentAt(1) && word.isMostlyVerb()
                                                              : objectFollows();
            case Tag::Possessive:
                return false;
            case Tag::Other:
                return isVerbAtStart();
            default:
                return (ing && !isListed("mostly-noun", near(0).text) &&
                        (!formsCompound(0) || objectFollows(1))) ||
                       (word.verbForm >= Inflection::Past && !isContentAt(1) && word.isMostlyVerb()) ||
                       (!before.is(Tag::Verb) && objectFollows() && word.isMostlyVerb()) ||
                       (before.is(Tag::Verb) && before.lemma == "help" && word.isMostlyVerb());
        }
    }

    Tag nominalTag() const {
        const Readings& word = readings();
        const bool opened = near(-1).is(Tag::Determiner, Tag::Adjective, Tag::Possessive);
        if (word.adverb && (near(0).text.ends_with("ly")
                                ? !word.noun && !(opened && word.adjective)
                                : !opened && !isContentAt(1) && isListed("direction", near(0).text))) {
            return Tag::Adverb;
        }
        if (!word.adjective) {
            return word.verb && !word.noun     ? Tag::Adjective
                   : word.adverb && !word.noun ? Tag::Adverb
                                               : Tag::Noun;
        }
        // "The man in red walks" has a colour for a noun.
        const bool verbFollows = near(-1).text == "in" &&
                                 (readings(1).isMostlyVerb() || (readings(1).verb && objectFollows(1))) &&
                                 (m_awaited > 0 || readings(1).verbForm != Inflection::Base);
        const bool modifies = (isContentAt(1) && !verbFollows) || (near(1).is(Tag::Conjunction, Tag::Comma) &&
                                                                   readings(2).adjective && isContentAt(3));
        if (!word.noun ||
            (modifies && (isListed("colour", near(0).text) || 2 * word.adjective.count >= word.noun.count))) {
            return Tag::Adjective;
        }
        return !opened && !near(-1).is(Tag::Preposition, Tag::Noun) &&
                       !isListed("mostly-noun", near(0).text) && word.adjective.count >= word.noun.count
                   ? Tag::Adjective
                   : Tag::Noun;
    }

    Inflection verbInflection() const {
        const Readings& word = readings();
        const Token& before = previous();
        const bool mayBeParticiple =
            near(0).text == inflected(word.verb.lemma, Tag::Verb, Inflection::Participle);
        const bool passive = before.isBe() || before.lemma == "have" || before.is(Tag::Verb) ||
                             (word.verbForm == Inflection::Past && !objectFollows() &&
                              (near(1).text == "by" || isListed("describing", near(0).text) ||
                               (m_awaited <= 0 && before.is(Tag::Noun) && !isAnimate(before)) ||
                               (m_inverted && m_awaited > 0 && !m_awaitsBase)));
        return mayBeParticiple && passive ? Inflection::Participle : word.verbForm;
    }

    void tagContentWord(Token& token) const {
        const Readings& word = readings();
        const bool isAuxiliaryWord = closedClassOf(token.text) == Tag::Auxiliary && token.text != "can";
        if (word.verb && (isAuxiliaryWord || isVerbHere())) {
            token = {token.text, word.verb.lemma, Tag::Verb, verbInflection(), token.wordIndex};
            return;
        }
        token.tag = std::isdigit(token.text.front(), std::locale::classic()) && !near(-1).is(Tag::Noun)
                        ? Tag::Determiner
                        : nominalTag();
        token.lemma = token.is(Tag::Noun) ? word.noun.lemma : word.isKnown() ? token.text : "";
        const bool plural = token.lemma.empty() ? token.text.ends_with('s')
                                                : token.lemma != token.text || isListed("plural", token.text);
        token.inflection = token.is(Tag::Noun) && plural ? Inflection::S : Inflection::Base;
    }

    void follow(const Token& token) {
        if (m_at == 0) {
            m_asking = isListed("asking", token.text);
        }
        if (m_awaited > 0 &&
            (token.is(Tag::Conjunction) || (token.is(Tag::Noun) && token.inflection == Inflection::S))) {
            m_pluralSubject = true;
        }
        if (token.is(Tag::Auxiliary) && m_asking && !m_inverted) {
            m_inverted = true;
            m_invertedAt = token.wordIndex;
            m_awaitsBase = !token.isBe();
        } else if (token.is(Tag::Subordinator) || isListed("time", token.text)) {
            m_awaited = 1;
            m_awaitsBase = false;
            m_pluralSubject = false;
        } else if (token.is(Tag::Relative) && m_at > 0) {
            ++m_awaited;
        } else if (token.is(Tag::Conjunction, Tag::Comma)) {
            m_mayOpenClause = true;
        } else if (token.is(Tag::Verb, Tag::Auxiliary) && !previous().is(Tag::Infinitive)) {
            const bool completes = token.isTensed()
                                       ? !previous().is(Tag::Auxiliary)
                                       : !previous().is(Tag::Noun) || (m_inverted && !m_awaitsBase);
            m_awaited = std::max(0, m_awaited - (completes ? 1 : 0));
            m_awaitsBase = m_awaitsBase && m_awaited > 0;
            m_mayOpenClause = false;
        }
    }

    Tokens m_tokens;
    std::vector<Readings> m_readings;
    TextRole m_role;
    int m_at = 0;
    int m_awaited = 1; ///< how many open clauses still lack a verb
    bool m_awaitsBase = false;
    bool m_mayOpenClause = false;
    bool m_pluralSubject = false;
    bool m_asking = false;
    bool m_inverted = false; ///< a question's auxiliary has come
    int m_invertedAt = -1;
};

} // namespace

Tokens tagged(const std::string& text, TextRole role) {
    return retagged(Tagger(tokenized(text), role).run());
}

} // namespace paralens
