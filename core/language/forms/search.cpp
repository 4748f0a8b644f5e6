#include "language/forms/constructions.h"
#include "language/grammar/phrases.h"
#include "language/grammar/word_lists.h"

namespace paralens {
namespace {

constexpr std::size_t kLongestForKeywords = 9;

/// As a scene, unless the text already speaks of the video.
Rewording asFootage(const Tokens& tokens) {
    const bool mentionsVideo =
        std::ranges::any_of(tokens, [](const Token& token) { return isListed("footage", token.lemma); });
    return mentionsVideo ? std::nullopt : asScene(tokens);
}

Rewording framed(const Tokens& tokens, const char* beforeClause, const char* beforeNoun) {
    const std::optional<Sentence> sentence = sentenceOf(tokens);
    if (!sentence) {
        const Rewording scene = asScene(tokens);
        return scene ? Rewording(phrase(beforeNoun) + *scene) : std::nullopt;
    }
    const bool fits = sentence->lead.empty() && !tokens.front().isAnyOf({"this", "it"});
    return fits ? Rewording(phrase(beforeClause) + completed(*sentence).tokens()) : std::nullopt;
}

} // namespace

Rewording toRequest(const Tokens& tokens) {
    return framed(tokens, "find the part where", "find the part with");
}

Rewording toSearch(const Tokens& tokens) {
    return framed(tokens, "search for the moment in this video when",
                  "search for the moment in this video with");
}

Rewording toDescription(const Tokens& tokens) {
    return phrase("jump to the scene that matches this description:") + tokens;
}

Rewording toEventRequest(const Tokens& tokens) {
    const std::optional<Sentence> sentence = sentenceOf(tokens);
    if (!sentence && std::ranges::count(tokens, Tag::Verb, &Token::tag) == 0) {
        return std::nullopt;
    }
    return phrase("show me at what point the following happens:") +
           (sentence ? completed(*sentence).tokens() : tokens);
}

Rewording toClipOf(const Tokens& tokens) {
    const Rewording scene = asFootage(tokens);
    return scene ? Rewording(phrase("a clip of") + *scene) : std::nullopt;
}

Rewording toVideoShows(const Tokens& tokens) {
    const Rewording scene = asFootage(tokens);
    return scene ? Rewording(phrase("the video shows") + *scene) : std::nullopt;
}

Rewording toKeywords(const Tokens& tokens) {
    Rewording scene = tokens.size() <= kLongestForKeywords ? asScene(tokens) : std::nullopt;
    if (!scene || scene->front().is(Tag::Pronoun) ||
        std::ranges::any_of(*scene,
                            [](const Token& token) {
                                return isListed("quantity", token.lemma) || token.isAnyOf({"few", "little"});
                            }) ||
        std::erase_if(*scene, [](const Token& token) { return token.isAnyOf({"a", "an", "the"}); }) == 0) {
        return std::nullopt;
    }
    return scene;
}

Rewording toWhenQuestion(const Sentence& sentence) {
    Sentence whole = completed(sentence);
    const Clause first = whole.clauses.front();
    if (!whole.lead.empty() || first.subject.front().isAnyOf({"there", "this", "it"}) || first.verb.isBe() ||
        (isListed("framing", first.verb.lemma) && first.isPassive()) ||
        tokenAt(first.adverbs(), 0).text == "then") {
        return std::nullopt;
    }
    for (Clause& clause : whole.clauses) {
        const bool isFirst = &clause == whole.clauses.data();
        if (clause.isMain && !isFirst &&
            (!clause.subject.empty() || (first.isSimple() ? !clause.isSimple() : clause.isTensed()))) {
            return std::nullopt;
        }
        if (clause.isMain && first.isSimple()) {
            clause.verb = reinflected(clause.verb, Inflection::Base);
        }
    }
    Clause& clause = whole.clauses.front();
    clause.helpers = slice(clause.auxiliaries(), 1) + clause.adverbs();
    const Tokens auxiliary = first.isSimple() ? phrase(first.isPast()             ? "did"
                                                       : first.hasPluralSubject() ? "do"
                                                                                  : "does")
                                              : Tokens{first.carrier()};
    return phrase("when") + auxiliary + whole.tokens() + phrase("?");
}

} // namespace paralens
