#include "language/grammar/editing.h"

#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

#include <algorithm>

namespace paralens {
namespace {

bool isVowel(char letter) {
    return std::string_view("aeiou").find(letter) != std::string_view::npos;
}

bool startsWithCapital(const std::string& text) {
    return !text.empty() && text.front() >= 'A' && text.front() <= 'Z';
}

std::string withOpening(std::string text, bool capital) {
    if (!text.empty()) {
        const auto& classic = std::locale::classic();
        text.front() = capital ? std::toupper(text.front(), classic) : std::tolower(text.front(), classic);
    }
    return text;
}

std::string articleFor(const std::string& word) {
    const bool soundsLikeConsonant =
        word.starts_with("uni") || word.starts_with("use") || word.starts_with("eu");
    return (isVowel(word.front()) && !soundsLikeConsonant) || word.starts_with("hour") ? "an" : "a";
}

std::string regularForm(const std::string& lemma, Tag tag, Inflection inflection) {
    const std::string stem = lemma.substr(0, lemma.size() - 1);
    const bool consonantY = lemma.ends_with('y') && !stem.empty() && !isVowel(stem.back());
    if (inflection == Inflection::S) {
        const bool hisses = lemma.ends_with('s') || lemma.ends_with('x') || lemma.ends_with('z') ||
                            lemma.ends_with("ch") || lemma.ends_with("sh") ||
                            (tag == Tag::Verb && lemma.ends_with('o'));
        return consonantY ? stem + "ies" : lemma + (hisses ? "es" : "s");
    }
    const std::string suffix = inflection == Inflection::Ing ? "ing" : "ed";
    // WordNet lists each verb that doubles its last letter.
    if (wordnet::lemmaOf(lemma + lemma.back() + "ing", Tag::Verb) == lemma) {
        return lemma + lemma.back() + suffix;
    }
    if (inflection != Inflection::Ing) {
        return consonantY ? stem + "ied" : (lemma.ends_with('e') ? stem : lemma) + suffix;
    }
    if (lemma.ends_with("ie")) {
        return lemma.substr(0, lemma.size() - 2) + "ying";
    }
    return (lemma.ends_with('e') && !lemma.ends_with("ee") ? stem : lemma) + suffix;
}

Inflection inflectionAt(const std::vector<std::string>& words, std::size_t index, Tag tag) {
    const std::string& word = words[index];
    const std::string lemma = wordnet::lemmaOf(word, tag);
    if (tag == Tag::Noun) {
        return word == "people" || (!lemma.empty() && lemma != word) ? Inflection::S : Inflection::Base;
    }
    if (tag != Tag::Verb || lemma.empty()) {
        return Inflection::Base;
    }
    if (word != lemma && (word.ends_with("ing") || word.ends_with('s'))) {
        return word.ends_with('s') ? Inflection::S : Inflection::Ing;
    }
    const bool afterAuxiliary = index > 0 && (wordnet::lemmaOf(words[index - 1], tag) == "be" ||
                                              wordnet::lemmaOf(words[index - 1], tag) == "have");
    const bool beforeAgent = index + 1 < words.size() && words[index + 1] == "by";
    if ((afterAuxiliary || beforeAgent) && word == inflected(lemma, tag, Inflection::Participle)) {
        return Inflection::Participle;
    }
    if (word == lemma) {
        return Inflection::Base;
    }
    return word == inflected(lemma, tag, Inflection::Past) ? Inflection::Past : Inflection::Participle;
}

} // namespace

std::string inflected(const std::string& lemma, Tag tag, Inflection inflection) {
    static const WordList irregular("irregular.txt");
    if (inflection == Inflection::Base) {
        return lemma;
    }
    // In "pick up" the first word inflects, in "coffee cup" the last.
    if (const std::size_t space = tag == Tag::Verb ? lemma.find(' ') : lemma.rfind(' ');
        space != std::string::npos) {
        return tag == Tag::Verb
                   ? inflected(lemma.substr(0, space), tag, inflection) + lemma.substr(space)
                   : lemma.substr(0, space + 1) + inflected(lemma.substr(space + 1), tag, inflection);
    }
    for (const std::vector<std::string>& forms : irregular.linesWith(labelOf(tag), lemma)) {
        if (forms.front() == lemma && (tag == Tag::Noun || inflection >= Inflection::Past)) {
            return forms[inflection == Inflection::Participle ? 2 : 1];
        }
    }
    return lemma == "have" && inflection == Inflection::S ? "has" : regularForm(lemma, tag, inflection);
}

std::string withArticle(const std::string& noun) {
    return articleFor(noun) + " " + noun;
}

std::string withWordReplaced(const std::string& text, std::size_t index, Tag tag, const std::string& lemma) {
    const std::vector<Word> words = splitWords(text);
    const std::vector<std::string> lower = lowerWords(text);
    std::string replacement = inflected(lemma, tag, inflectionAt(lower, index, tag));
    const bool needsArticle = closedClassOf(lower[index]) == Tag::Pronoun;
    const bool isPronoun = closedClassOf(replacement) == Tag::Pronoun;
    std::size_t first = index;
    if (index > 0 && isPronoun && closedClassOf(lower[index - 1]) == Tag::Determiner) {
        --first;
    } else if (index > 0 && (lower[index - 1] == "a" || lower[index - 1] == "an")) {
        --first;
        replacement = withArticle(replacement);
    } else if (needsArticle && !isPronoun) {
        replacement = withArticle(replacement);
    }
    return text.substr(0, words[first].byteOffset) +
           withOpening(replacement, startsWithCapital(words[first].text)) +
           text.substr(words[index].byteEnd());
}

std::string asSentence(const std::string& text) {
    const std::string whole =
        asciiLower(text).starts_with("person ") ? "a " + withOpening(text, false) : text;
    return withOpening(whole, true) + (whole.find_last_of(".?!") + 1 == whole.size() ? "" : ".");
}

std::string spelledLike(const std::string& text, const std::string& model) {
    const std::string body = text.substr(0, text.find_last_not_of(".?! ") + 1);
    return withOpening(body, startsWithCapital(model)) + model.substr(model.find_last_not_of(".?!") + 1);
}

} // namespace paralens
