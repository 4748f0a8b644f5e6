#include "language/grammar/readings.h"

#include "language/grammar/inflection.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

namespace paralens {

Readings readingsOf(const std::string& word) {
    const auto readAs = [&](Tag tag) {
        const std::string lemma = wordnet::lemmaOf(word, tag);
        return Readings::Reading{lemma, lemma.empty() ? -1 : wordnet::frequencyOf(lemma, tag)};
    };
    Readings readings{readAs(Tag::Noun), readAs(Tag::Verb), readAs(Tag::Adjective), readAs(Tag::Adverb)};
    if (readings.verb) {
        readings.verbForm = inflectionOf(word, readings.verb.lemma);
    }
    // WordNet's corpus is old prose, in which some words lean the other way than in captions.
    if (isListed("plural", word)) {
        readings.noun = {word, std::max(readings.verb.count, readings.adjective.count) + 2};
    } else if (isListed("mostly-noun", word) || isListed("mostly-noun", readings.noun.lemma)) {
        readings.noun.count = 2 * std::max(readings.verb.count, readings.adjective.count) + 3;
        readings.noun.lemma = readings.noun.lemma.empty() ? word : readings.noun.lemma;
    } else if (isListed("mostly-verb", readings.verb.lemma)) {
        readings.verb.count =
            std::max({readings.verb.count, readings.noun.count + 1, readings.adjective.count + 1});
    }
    return readings;
}

} // namespace paralens
