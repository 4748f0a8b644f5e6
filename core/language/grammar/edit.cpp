#include "language/grammar/edit.h"

#include "language/grammar/phrases.h"
#include "language/grammar/word_lists.h"

namespace paralens {
namespace {

Edit verbSubstitution(const Tokens& tokens, int index, const Substitute& substitute) {
    Tokens words = phrase(substitute.lemma);
    words.front().tag = Tag::Verb;
    words.front() = reinflected(words.front(), tokens[index].inflection);
    Edit edit;
    if (substitute.alsoReplaces >= 0) {
        edit[substitute.alsoReplaces] = {};
    }
    if (words.size() == 2 && isListed("phrasal", substitute.lemma)) {
        words.back().tag = Tag::Particle;
        const Complement complement = complementAt(tokens, index + 1);
        if (substitute.alsoReplaces >= 0 && substitute.alsoReplaces == complement.particle) {
            edit[complement.particle] = {words.back()};
            words.pop_back();
        } else if (tokenAt(tokens, index + 1).is(Tag::Pronoun)) {
            edit[index + 1] = {tokens[index + 1], words.back()};
            words.pop_back();
        }
    }
    edit[index] = words;
    return edit;
}

} // namespace

Edit substitution(const Tokens& tokens, int index, const Substitute& substitute) {
    const Token& old = tokens[index];
    if (old.is(Tag::Verb)) {
        return verbSubstitution(tokens, index, substitute);
    }
    Token word{substitute.lemma, substitute.lemma, old.tag};
    if (!old.is(Tag::Noun, Tag::Pronoun)) {
        return {{index, {word}}};
    }
    if (closedClassOf(substitute.lemma) == Tag::Pronoun) {
        word.tag = Tag::Pronoun;
        return tokenAt(tokens, index - 1).is(Tag::Determiner) ? Edit{{index - 1, {}}, {index, {word}}}
                                                              : Edit{{index, {word}}};
    }
    word.tag = Tag::Noun;
    return {{index, phrase(old.is(Tag::Pronoun) ? "a" : "") + Tokens{reinflected(word, old.inflection)}}};
}

Tokens edited(const Tokens& tokens, std::span<const Edit> edits) {
    Edit all;
    for (const Edit& edit : edits) {
        if (std::ranges::none_of(edit, [&](const auto& entry) { return all.contains(entry.first); })) {
            all.insert(edit.begin(), edit.end());
        }
    }
    Tokens result;
    for (int index = 0; index < std::ssize(tokens); ++index) {
        const auto found = all.find(index);
        result = std::move(result) + (found != all.end() ? found->second : Tokens{tokens[index]});
    }
    return result;
}

} // namespace paralens
