#include "language/attributes/sources.h"

#include "domain/random.h"
#include "domain/text.h"
#include "language/generators/prompt.h"
#include "language/grammar/inflection.h"
#include "language/grammar/phrases.h"
#include "language/grammar/tagger.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

namespace paralens {
namespace {

constexpr std::size_t kLongestAttributeWords = 4;

/// The noun phrases after "with", "having", "made of" and the like.
std::vector<std::string> featuresInGloss(const Token& owner) {
    const Tokens gloss = tagged(wordnet::glossOf(owner.lemma, owner.tag));
    std::vector<std::string> features;
    bool listing = false;
    for (int index = 0; index < std::ssize(gloss); ++index) {
        const Token& token = gloss[index];
        listing = token.isAnyOf({"with", "having", "has", "using", "containing"}) ||
                  (token.text == "of" && tokenAt(gloss, index - 1).isAnyOf({"made", "consisting"})) ||
                  (listing && token.is(Tag::Conjunction, Tag::Comma));
        const int end = listing ? nounPhraseEnd(gloss, index + 1) : index;
        if (end > index + 1 && gloss[end - 1].is(Tag::Noun) && !refersBack(slice(gloss, index + 1, end))) {
            features.push_back(written(slice(gloss, index + 1, end)));
            index = end - 1;
        }
    }
    return features;
}

} // namespace

std::string thingOf(const Token& owner) {
    return owner.is(Tag::Verb) ? inflected(owner.lemma, Tag::Verb, Inflection::Ing) : owner.lemma;
}

std::string headLemmaOf(const Attribute& attribute) {
    const std::vector<std::string> words = lowerWords(attribute.text);
    return words.empty() ? std::string() : wordnet::lemmaOf(words.back(), Tag::Noun);
}

std::string visibilityFault(const Attribute& attribute) {
    static const WordLine hidden = wordsListed("unseen");
    const std::string head = headLemmaOf(attribute);
    if (isListed("vague", head)) {
        return "too vague to look for";
    }
    const bool inside =
        std::ranges::any_of(hidden, [&](const std::string& kind) { return wordnet::isKindOf(head, kind); });
    return inside || !wordnet::isFilmable(head, Tag::Noun) ? "not something that a camera sees" : "";
}

std::vector<Attribute> attributesFromWordNet(const Token& owner) {
    std::vector<Attribute> attributes;
    const auto add = [&](const std::string& text, const char* source) {
        if (splitWords(text).size() <= kLongestAttributeWords) {
            attributes.push_back({text, owner.text, source});
        }
    };
    for (const std::string& feature : isPerson(owner) ? std::vector<std::string>() : featuresInGloss(owner)) {
        add(feature, "wordnet-gloss");
    }
    if (owner.is(Tag::Verb)) {
        return attributes;
    }
    for (const std::string& substance : wordnet::substancesOf(owner.lemma)) {
        add(substance, "wordnet-substance");
    }
    // WordNet hangs the parts of people on "human" and "body", which are not above "person".
    for (const std::string& whole : isPerson(owner) ? WordLine{"body", "human"} : WordLine{owner.lemma}) {
        for (const std::string& part : wordnet::partsOf(whole)) {
            if (part.find(' ') == std::string::npos ? wordnet::frequencyOf(part, Tag::Noun) > 0
                                                    : !isPerson(owner)) {
                add(isListed("plural", part) ? part : articleFor(part) + " " + part, "wordnet-part");
            }
        }
    }
    return attributes;
}

std::vector<Attribute> attributesFromModel(const Token& owner, TextGenerator& model,
                                           const RewriteSettings& settings) {
    const PromptTemplate prompt("attributes", settings);
    const std::string thing = thingOf(owner);
    // One thing at a time, so that what is remembered does not depend on its batch.
    const std::vector<std::vector<Completion>> lists =
        model.complete({.sharedPrefix = prompt.sharedPrefix(),
                        .prompts = {{prompt.filled({{"text", thing}}), 3, stableHash(thing, settings.seed)}},
                        .maxTokens = 10,
                        .temperature = 0.4,
                        .openings = 3,
                        .recurs = true});
    std::vector<Attribute> attributes;
    for (const Completion& list : lists.at(0)) {
        // The last item of a list that was cut off may be half a word.
        std::istringstream items(list.finished ? list.line : list.line.substr(0, list.line.rfind(',') + 1));
        for (std::string item; std::getline(items, item, ',');) {
            if (const std::size_t words = splitWords(item).size();
                words > 0 && words <= kLongestAttributeWords) {
                const std::string text = wordingKey(item);
                attributes.push_back(
                    {text.starts_with("and ") ? text.substr(4) : text, owner.text, "language-model"});
            }
        }
    }
    return attributes;
}

} // namespace paralens
