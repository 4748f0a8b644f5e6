#include "language/grammar/question.h"

#include "language/grammar/phrases.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

namespace paralens {
namespace {

int askingStart(const Tokens& tokens) {
    for (int index = 0; index < std::ssize(tokens); ++index) {
        const bool opens = index == 0 || (tokens[index - 1].is(Tag::Comma) && !tokens[index].isBe() &&
                                          tokens.front().is(Tag::Preposition, Tag::Subordinator));
        if (opens && isListed("asking", tokens[index].text)) {
            const bool isClause =
                tokens[index].text == "when" && !tokenAt(tokens, index + 1).is(Tag::Auxiliary);
            if (!isClause) {
                return index;
            }
        }
    }
    return -1;
}

/// Where the predicate starts, or the size of `tokens` if it has no verb, as in "where is the dog".
int questionPredicateStart(const Tokens& tokens, int from, bool afterBe) {
    int relatives = 0;
    int worn = -1;
    for (int index = from; index < std::ssize(tokens) && !tokens[index].is(Tag::Subordinator); ++index) {
        const Token& token = tokens[index];
        const bool continues = tokenAt(tokens, index - 1).is(Tag::Auxiliary, Tag::Infinitive) && index > from;
        if (token.is(Tag::Relative)) {
            ++relatives;
        } else if (!token.is(Tag::Verb, Tag::Auxiliary) || continues || (!afterBe && !token.isTensed()) ||
                   relatives-- > 0) {
            continue;
        } else if (afterBe && token.lemma == "wear" && worn < 0) {
            worn = index;
            relatives = 0;
        } else {
            while (index > from && tokens[index - 1].is(Tag::Adverb) &&
                   !isListed("direction", tokens[index - 1].text)) {
                --index;
            }
            return index;
        }
    }
    return worn >= 0 ? worn : static_cast<int>(tokens.size());
}

/// Where "on the floor" starts in "the boy in red on the floor", or the size of `tokens` if that is unclear.
int complementStart(const Tokens& tokens, int from) {
    int end = nounPhraseEnd(tokens, from);
    const Token& worn = tokenAt(tokens, headOf(tokens, end + 1));
    if (tokenAt(tokens, end).text == "in" &&
        (isListed("colour", worn.text) || wordnet::isKindOf(worn.lemma, "clothing"))) {
        end = nounPhraseEnd(tokens, end + 1);
    }
    const Token& next = tokenAt(tokens, end);
    const bool clear = (next.is(Tag::Adjective) || (next.is(Tag::Preposition) && next.text != "with")) &&
                       end < timePhraseStart(tokens);
    return clear ? end : static_cast<int>(tokens.size());
}

} // namespace

Tokens Question::statement() const {
    if (tokenAt(auxiliary, 0).lemma != "do") {
        return subject + auxiliary + predicate;
    }
    Tokens tensed = predicate;
    bool expected = true;
    for (Token& token : tensed) {
        if (token.is(Tag::Subordinator, Tag::Infinitive, Tag::Relative)) {
            break;
        }
        if (expected && token.is(Tag::Verb) && token.isTensed()) {
            const bool past = auxiliary.front().text == "did";
            token = reinflected(token, past                ? Inflection::Past
                                       : isPlural(subject) ? Inflection::Base
                                                           : Inflection::S);
        }
        expected = token.is(Tag::Conjunction) || (expected && token.is(Tag::Adverb));
    }
    return subject + tensed;
}

bool isQuestion(const Tokens& tokens) {
    return askingStart(tokens) >= 0;
}

std::optional<Question> questionOf(const Tokens& tokens) {
    const int start = askingStart(tokens);
    int verb = std::max(start, 0);
    while (verb < std::ssize(tokens) && !tokens[verb].is(Tag::Auxiliary, Tag::Verb)) {
        ++verb;
    }
    if (start < 0 || verb == std::ssize(tokens)) {
        return std::nullopt;
    }
    Question question{slice(tokens, 0, start), slice(tokens, start, verb)};
    const bool existential =
        tokens[verb].isBe() && tokenAt(tokens, verb + 1).text == "there" && question.asked.size() < 2;
    if (!existential && (tokens[verb].is(Tag::Verb) || nounPhraseEnd(tokens, verb + 1) == verb + 1)) {
        question.predicate = slice(tokens, verb);
        return question;
    }
    int predicate = existential ? verb + 2 : questionPredicateStart(tokens, verb + 1, tokens[verb].isBe());
    if (predicate == std::ssize(tokens) && tokens[verb].isBe() &&
        (question.asks("why") || question.asks("how"))) {
        predicate = complementStart(tokens, verb + 1);
    }
    question.auxiliary = {tokens[verb]};
    question.subject = slice(tokens, verb + 1, predicate);
    question.predicate = slice(tokens, predicate);
    return question;
}

int timePhraseStart(const Tokens& tokens) {
    const int size = static_cast<int>(tokens.size());
    for (int index = 1; index < size; ++index) {
        if (!tokens[index].is(Tag::Preposition) || tokens[index].text == "of" ||
            nounPhraseEnd(tokens, index + 1) != size) {
            continue;
        }
        const Tokens time = slice(tokens, index + 1);
        const bool allTime = std::ranges::all_of(time, [](const Token& token) {
            return !token.is(Tag::Noun, Tag::Pronoun) || isListed("moment", token.lemma);
        });
        // A bare "in the middle" is as often a place.
        if (allTime && tokens.back().is(Tag::Noun) && tokens.back().text != "middle" &&
            tokens[index].isAnyOf({"at", "in", "near", "toward", "towards", "during", "throughout"})) {
            return index;
        }
    }
    return size;
}

} // namespace paralens
