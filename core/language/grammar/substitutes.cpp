#include "language/grammar/substitutes.h"

#include "language/grammar/phrases.h"
#include "language/grammar/substitution_list.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

#include <set>

namespace paralens {
namespace {

constexpr std::size_t kFromWordNet = 4;

const SubstitutionList& synonymList() {
    static const SubstitutionList list("synonyms.txt");
    return list;
}

const SubstitutionList& contrastList() {
    static const SubstitutionList list("contrasts.txt");
    return list;
}

/// Not a name, nor the first half of "kitchen table", nor part of an idiom such as "takes place".
bool standsAlone(const Tokens& tokens, int index) {
    const Token& token = tokens[index];
    const Token& before = tokenAt(tokens, index - 1);
    return !token.lemma.empty() && !(token.is(Tag::Noun) && tokenAt(tokens, index + 1).is(Tag::Noun)) &&
           !(before.is(Tag::Noun) && token.isAnyOf({"person", "man", "people"})) &&
           !isListed("idiom", before.lemma + " " + token.lemma) &&
           !isListed("idiom", token.lemma + " " + tokenAt(tokens, index + 1).lemma);
}

/// Whether the noun's phrase shows that it is counted, so that any counted noun fits there.
bool acceptsCountable(const Tokens& tokens, int index) {
    int first = index;
    while (tokenAt(tokens, first - 1).is(Tag::Adjective, Tag::Noun)) {
        --first;
    }
    const Token& opener = tokenAt(tokens, first - 1);
    return tokens[index].inflection == Inflection::S ||
           (opener.is(Tag::Determiner, Tag::Possessive) && !opener.isAnyOf({"some", "more", "all"}));
}

std::vector<Substitute> firstFew(const std::vector<std::string>& lemmas) {
    std::vector<Substitute> substitutes;
    for (const std::string& lemma : std::span(lemmas).first(std::min(lemmas.size(), kFromWordNet))) {
        substitutes.push_back({lemma});
    }
    return substitutes;
}

/// Takes out what does not fit the token's number or place, and what the text already says.
std::vector<Substitute> fitting(std::vector<Substitute> substitutes, const Tokens& tokens, int index) {
    const Token& token = tokens[index];
    std::erase_if(substitutes, [&](const Substitute& substitute) {
        if (token.is(Tag::Noun) && closedClassOf(substitute.lemma) == Tag::Pronoun) {
            return token.inflection == Inflection::S ||
                   (index > 0 && !tokens[index - 1].isAnyOf({"a", "an"}));
        }
        return (token.is(Tag::Noun) && token.inflection != Inflection::S &&
                isListed("plural", substitute.lemma)) ||
               (isContent(token.tag) && !isListed("male", substitute.lemma) &&
                !isListed("female", substitute.lemma) &&
                std::ranges::count(tokens, substitute.lemma, &Token::lemma) > 0);
    });
    return substitutes;
}

/// Nothing, for the nouns of "at the end" and "a group of".
std::vector<Contrasts> nounContrasts(const Tokens& tokens, int index) {
    const std::string& lemma = tokens[index].lemma;
    std::vector<Substitute> listed = contrastList().at("noun", tokens, index);
    listed = listed.empty() ? contrastList().at("mass", tokens, index) : listed;
    if (listed.empty() && (isListed("moment", lemma) || isListed("quantity", lemma))) {
        return {};
    }
    const bool counted = acceptsCountable(tokens, index) || isCountable(lemma);
    const std::string label = counted ? "kind" : "mass-kind";
    const std::vector<Substitute> ofItsKind =
        contrastList().forKindOf(label, isListed("gadget", lemma) ? "device" : lemma);
    std::vector<std::string> siblings = counted && wordnet::isFilmable(lemma, Tag::Noun)
                                            ? wordnet::siblingsOf(lemma)
                                            : std::vector<std::string>();
    std::erase_if(siblings, [](const std::string& sibling) { return isListed("vague", sibling); });
    return {{"sibling", listed},
            {"sibling", ofItsKind, !listed.empty()},
            {"sibling", firstFew(siblings), true},
            {"unrelated", contrastList().forKindOf("last-" + label, lemma), true}};
}

std::vector<Contrasts> verbContrasts(const Tokens& tokens, int index) {
    const std::string& lemma = tokens[index].lemma;
    const std::vector<Substitute> listed = contrastList().at("verb", tokens, index);
    if (isListed("framing", lemma)) {
        return {{"sibling", listed}};
    }
    return {{"sibling", listed},
            {"sibling", contrastList().at("verb", tokens, index, "*"),
             !listed.empty() || !wordnet::isFilmable(lemma, Tag::Verb)},
            {"unrelated", contrastList().at("last-verb", tokens, index, "*"), true}};
}

std::vector<Contrasts> otherContrasts(const Tokens& tokens, int index,
                                      const std::vector<std::string>& antonyms) {
    const Token& token = tokens[index];
    std::vector<Contrasts> tiers{{"sibling", contrastList().at(labelOf(token.tag), tokens, index)}};
    const bool predicative =
        token.is(Tag::Adjective) && !tokenAt(tokens, index + 1).is(Tag::Noun, Tag::Adjective);
    if (!closedClassOf(token.text) && !contrastList().knows(labelOf(token.tag), token.lemma)) {
        tiers.push_back({"antonym", firstFew(antonyms), predicative});
    }
    if (predicative) {
        tiers.push_back({"unrelated", contrastList().at("last-adjective", tokens, index, "*"), true});
    }
    return tiers;
}

} // namespace

std::vector<Substitute> synonymsAt(const Tokens& tokens, int index) {
    const Token& token = tokens[index];
    if (!standsAlone(tokens, index)) {
        return {};
    }
    std::vector<Substitute> substitutes = synonymList().at(labelOf(token.tag), tokens, index);
    // WordNet does not say which objects and particles a verb's synonyms take.
    if (!synonymList().knows(labelOf(token.tag), token.lemma) && !closedClassOf(token.text) &&
        (token.is(Tag::Adjective) || (token.is(Tag::Noun) && acceptsCountable(tokens, index)))) {
        substitutes = firstFew(wordnet::synonymsOf(token.lemma, token.tag));
    }
    return fitting(substitutes, tokens, index);
}

std::vector<Contrasts> contrastsAt(const Tokens& tokens, int index) {
    const Token& token = tokens[index];
    if (!standsAlone(tokens, index)) {
        return {};
    }
    const std::vector<std::string> antonyms = wordnet::antonymsOf(token.lemma, token.tag);
    std::vector<Contrasts> tiers = token.is(Tag::Noun)   ? nounContrasts(tokens, index)
                                   : token.is(Tag::Verb) ? verbContrasts(tokens, index)
                                                         : otherContrasts(tokens, index, antonyms);
    std::set<std::string> offered{token.lemma};
    for (Contrasts& tier : tiers) {
        std::erase_if(tier.substitutes, [&](const Substitute& other) {
            return !offered.insert(other.lemma).second ||
                   areListedSynonyms(token.lemma, other.lemma, token.tag) ||
                   (token.is(Tag::Noun) && !isListed("male", other.lemma) &&
                    wordnet::isKindOf(token.lemma, other.lemma));
        });
        tier.substitutes = fitting(tier.substitutes, tokens, index);
    }
    std::erase_if(tiers, [](const Contrasts& tier) { return tier.substitutes.empty(); });
    if (!tiers.empty()) {
        std::vector<Substitute>& best = tiers.front().substitutes;
        if (const auto antonym = std::ranges::find_first_of(best, antonyms, {}, &Substitute::lemma);
            antonym != best.end()) {
            const Contrasts opposite{"antonym", {*antonym}, tiers.front().isLastResort};
            best.erase(antonym);
            tiers.insert(tiers.begin(), opposite);
        }
    }
    return tiers;
}

bool areListedSynonyms(const std::string& lemma, const std::string& other, Tag tag) {
    return synonymList().pairs(labelOf(tag), lemma, other) || synonymList().pairs(labelOf(tag), other, lemma);
}

bool isCountable(const std::string& lemma) {
    return (contrastList().knows("noun", lemma) || lemma == "individual") &&
           !contrastList().knows("mass", lemma);
}

} // namespace paralens
