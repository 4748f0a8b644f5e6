#include "language/grammar/analysis.h"

#include "domain/text.h"
#include "language/grammar/clauses.h"
#include "language/grammar/phrases.h"
#include "language/grammar/question.h"
#include "language/grammar/readings.h"
#include "language/grammar/word_lists.h"

namespace paralens {
namespace {

int subjectHead(const Tokens& tokens) {
    if (const std::optional<Question> question = questionOf(tokens)) {
        const auto from = question->lead.size() + question->asked.size() + question->auxiliary.size();
        return question->subject.empty() ? -1 : headOf(tokens, static_cast<int>(from));
    }
    const std::optional<Sentence> sentence = sentenceOf(tokens);
    const int from = sentence ? static_cast<int>(sentence->lead.size()) : 0;
    // The subject that matters in "there is a dog" and "we see a dog" is the dog.
    if (sentence && tokens[from].isAnyOf({"there", "we"})) {
        const Clause& clause = sentence->clauses.front();
        return headOf(tokens, from + static_cast<int>(clause.subject.size() + clause.helpers.size()) + 1);
    }
    return headOf(tokens, from);
}

Component roleOf(const Tokens& tokens, int index) {
    const Token& token = tokens[index];
    switch (token.tag) {
        case Tag::Verb:
            return Component::Verb;
        case Tag::Noun:
            return tokenAt(tokens, index + 1).is(Tag::Noun) ? Component::None
                   : isListed("colour", token.text)         ? Component::Modifier
                                                            : Component::Object;
        case Tag::Adjective:
            return Component::Modifier;
        case Tag::Adverb:
            return closedClassOf(token.text) ? Component::None : Component::Modifier;
        case Tag::Determiner:
            return isListed("number", token.text) ? Component::Modifier : Component::None;
        case Tag::Preposition:
        case Tag::Particle:
        case Tag::Subordinator:
            return token.isAnyOf({"of", "by"}) ? Component::None : Component::Preposition;
        default:
            return Component::None;
    }
}

} // namespace

Component Analysis::componentAt(int index) const {
    const auto found = std::ranges::find_if(
        kComponents, [&](Component component) { return std::ranges::count(placesOf(component), index) > 0; });
    return found != kComponents.end() ? *found : Component::None;
}

bool Analysis::isEnglish() const {
    const std::vector<std::string> words = lowerWords(text);
    const auto known = std::ranges::count_if(
        words, [](const std::string& word) { return closedClassOf(word) || readingsOf(word).isKnown(); });
    return 2 * known > std::ssize(words);
}

Analysis analyse(const std::string& text, TextRole role) {
    Analysis analysis{text, tagged(text, role)};
    const Tokens& tokens = analysis.tokens;
    const auto placesOf = [&](Component component) -> auto& {
        return analysis.places.at(static_cast<std::size_t>(component));
    };
    const int subject = subjectHead(tokens);
    for (int index = 0; index < std::ssize(tokens); ++index) {
        placesOf(index == subject ? Component::Subject : roleOf(tokens, index)).push_back(index);
    }
    // In "starts to open" and "is seen opening", the second verb says what happens.
    std::ranges::stable_partition(placesOf(Component::Verb), [&](int index) {
        return !isListed("framing", tokens[index].lemma) && tokens[index].lemma != "wear";
    });
    const int verb = placesOf(Component::Verb).empty() ? -1 : placesOf(Component::Verb).front();
    std::ranges::stable_partition(placesOf(Component::Object), [&](int index) {
        return index > verb &&
               !(isListed("quantity", tokens[index].lemma) && tokenAt(tokens, index + 1).text == "of");
    });
    return analysis;
}

} // namespace paralens
