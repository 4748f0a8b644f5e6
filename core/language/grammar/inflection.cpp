#include "language/grammar/inflection.h"

#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

#include <algorithm>
#include <map>

namespace paralens {
namespace {

bool isVowel(char letter) {
    return std::string_view("aeiouAEIOU").find(letter) != std::string_view::npos;
}

std::string regularForm(const std::string& lemma, Tag tag, Inflection inflection) {
    const std::string stem = lemma.substr(0, lemma.size() - 1);
    const bool consonantY = lemma.ends_with('y') && !stem.empty() && !isVowel(stem.back());
    if (inflection == Inflection::S) {
        const bool hisses = lemma.ends_with('s') || lemma.ends_with('x') || lemma.ends_with('z') ||
                            lemma.ends_with("ch") || lemma.ends_with("sh") ||
                            (tag == Tag::Verb && (lemma.ends_with("do") || lemma.ends_with("go")));
        return consonantY ? stem + "ies" : lemma + (hisses ? "es" : "s");
    }
    const std::string suffix = inflection == Inflection::Ing ? "ing" : "ed";
    // WordNet lists each verb that doubles its last letter.
    if (!lemma.ends_with('s') && wordnet::lemmaOf(lemma + lemma.back() + "ing", Tag::Verb) == lemma) {
        return lemma + lemma.back() + suffix;
    }
    if (inflection != Inflection::Ing) {
        return consonantY ? stem + "ied" : (lemma.ends_with('e') ? stem : lemma) + suffix;
    }
    if (lemma.ends_with("ie")) {
        return lemma.substr(0, lemma.size() - 2) + "ying";
    }
    const bool silentE = lemma.ends_with('e') && lemma != "be" && !lemma.ends_with("ee") &&
                         !lemma.ends_with("oe") && !lemma.ends_with("ye");
    return (silentE ? stem : lemma) + suffix;
}

} // namespace

std::string inflected(const std::string& lemma, Tag tag, Inflection inflection) {
    static const auto irregular = [] {
        std::map<std::pair<std::string, std::string>, WordLine> forms;
        for (const WordLine& line : readWordLines("irregular.txt")) {
            forms[{line[0], line[1]}] = line;
        }
        return forms;
    }();
    if (inflection == Inflection::Base || lemma.empty() || (tag == Tag::Noun && isListed("plural", lemma))) {
        return lemma;
    }
    // In "pick up" the first word inflects, in "coffee cup" the last.
    if (const std::size_t space = tag == Tag::Verb ? lemma.find(' ') : lemma.rfind(' ');
        space != std::string::npos) {
        return tag == Tag::Verb
                   ? inflected(lemma.substr(0, space), tag, inflection) + lemma.substr(space)
                   : lemma.substr(0, space + 1) + inflected(lemma.substr(space + 1), tag, inflection);
    }
    if (const auto found = irregular.find({labelOf(tag), lemma});
        found != irregular.end() && (tag == Tag::Noun || inflection >= Inflection::Past)) {
        return found->second[inflection == Inflection::Participle ? 3 : 2];
    }
    if (tag == Tag::Noun && lemma.ends_with("man") && lemma != "human") {
        return lemma.substr(0, lemma.size() - 2) + "en";
    }
    return lemma == "have" && inflection == Inflection::S ? "has" : regularForm(lemma, tag, inflection);
}

Inflection inflectionOf(const std::string& verb, const std::string& lemma) {
    if (verb == lemma) {
        return Inflection::Base;
    }
    if (verb.ends_with("ing") || verb.ends_with('s')) {
        return verb.ends_with('s') ? Inflection::S : Inflection::Ing;
    }
    return verb.ends_with("ed") || verb == inflected(lemma, Tag::Verb, Inflection::Past)
               ? Inflection::Past
               : Inflection::Participle;
}

std::string articleFor(const std::string& word) {
    const auto opensWith = [&](std::initializer_list<const char*> openings) {
        return std::ranges::any_of(openings, [&](const char* opening) { return word.starts_with(opening); });
    };
    const bool vowel =
        !word.empty() && isVowel(word.front()) && !opensWith({"uni", "use", "ute", "uku", "eu", "one"});
    return vowel || opensWith({"hour", "honest"}) ? "an" : "a";
}

} // namespace paralens
