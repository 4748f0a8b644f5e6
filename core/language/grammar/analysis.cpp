#include "language/grammar/analysis.h"

#include "language/grammar/editing.h"
#include "language/grammar/link_parser.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

#include <algorithm>

namespace paralens {
namespace {

Tag commonestTag(const std::string& word, bool mayBeVerb) {
    Tag best = Tag::Other;
    int bestCount = -1;
    for (const Tag tag : {Tag::Noun, Tag::Adjective, Tag::Adverb, Tag::Verb}) {
        const std::string lemma = tag == Tag::Verb && !mayBeVerb ? "" : wordnet::lemmaOf(word, tag);
        if (const int count = lemma.empty() ? -1 : wordnet::frequencyOf(lemma, tag); count > bestCount) {
            best = tag;
            bestCount = count;
        }
    }
    return best;
}

Tag tagOf(const std::string& word, std::optional<Tag> parsed, Tag previous) {
    if (const auto closed = closedClassOf(word)) {
        return *closed;
    }
    const bool inNounPhrase = previous == Tag::Determiner || previous == Tag::Adjective;
    // The parser takes "person open the door" for a compound noun, and "is fighting" for a noun too.
    const bool looksLikeVerb = !inNounPhrase && previous != Tag::Preposition && previous != Tag::Verb &&
                               commonestTag(word, true) == Tag::Verb;
    if (parsed && !wordnet::lemmaOf(word, *parsed).empty() &&
        (parsed == Tag::Verb ? !inNounPhrase : !looksLikeVerb)) {
        return *parsed;
    }
    return commonestTag(word, !inNounPhrase);
}

void assignComponents(std::vector<AnalysedWord>& words) {
    using Iterator = std::vector<AnalysedWord>::iterator;
    const auto firstOf = [&](Iterator from, Iterator until, std::initializer_list<Tag> tags) {
        return std::find_first_of(from, until, tags.begin(), tags.end(),
                                  [](const AnalysedWord& word, Tag tag) { return word.tag == tag; });
    };
    // The head of "light switch" is its last noun; that of "in front of a wall" comes after the "of".
    const auto headNoun = [&](Iterator from, Iterator until) {
        auto noun = firstOf(from, until, {Tag::Noun, Tag::Pronoun});
        while (noun != until && noun + 1 != until && noun->tag == Tag::Noun &&
               ((noun + 1)->tag == Tag::Noun || noun->text == "front" || noun->text == "top")) {
            noun = firstOf(noun + 1, until, {Tag::Noun});
        }
        return noun == until ? words.end() : noun;
    };
    const auto assign = [&](Iterator word, Component component) {
        if (word != words.end()) {
            word->component = component;
        }
    };

    auto verb = firstOf(words.begin(), words.end(), {Tag::Verb});
    // In "starts to open" and "has opened", the second verb says what happens.
    if (verb != words.end() && (verb->lemma == "start" || verb->lemma == "begin" || verb->lemma == "have")) {
        const auto until = verb + std::min<std::ptrdiff_t>(3, words.end() - verb);
        const auto second = firstOf(verb + 1, until, {Tag::Verb});
        verb = second != until ? second : verb;
    }
    const auto subject = headNoun(words.begin(), verb);
    const auto objectsFrom = verb != words.end() ? verb : subject;
    assign(verb, Component::Verb);
    assign(subject, Component::Subject);
    assign(objectsFrom != words.end() ? headNoun(objectsFrom + 1, words.end()) : words.end(),
           Component::Object);
    assign(firstOf(words.begin(), words.end(), {Tag::Adjective, Tag::Adverb}), Component::Modifier);
    for (auto word = words.begin(); word != words.end(); ++word) {
        const bool fixedPhrase =
            word + 1 != words.end() && ((word + 1)->text == "front" || (word + 1)->text == "top");
        if (word->tag == Tag::Preposition && word->text != "by" && !fixedPhrase) {
            assign(word, Component::Preposition);
            break;
        }
    }
}

} // namespace

Analysis analyse(const std::string& text) {
    std::string sentence = asSentence(text);
    LinkParse parse = parseLinks(sentence);
    if (!parse.complete) {
        // Captions are often bare noun phrases, which the parser knows only inside a sentence.
        const std::string framed = "There is " + spelledLike(sentence, "a.");
        if (LinkParse second = parseLinks(framed); second.complete) {
            sentence = framed;
            parse = std::move(second);
        }
    }

    Analysis analysis{text, {}, std::move(parse.tree)};
    const std::vector<std::string> words = lowerWords(text);
    const std::vector<Word> parsedWords = splitWords(sentence);
    for (std::size_t index = 0; index < words.size(); ++index) {
        const auto parsed =
            parse.tags.find(parsedWords[parsedWords.size() - words.size() + index].byteOffset);
        const Tag tag =
            tagOf(words[index], parsed != parse.tags.end() ? std::optional(parsed->second) : std::nullopt,
                  index > 0 ? analysis.words.back().tag : Tag::Preposition);
        analysis.words.push_back(
            {words[index], isContent(tag) ? wordnet::lemmaOf(words[index], tag) : words[index], tag});
    }
    assignComponents(analysis.words);
    return analysis;
}

} // namespace paralens
