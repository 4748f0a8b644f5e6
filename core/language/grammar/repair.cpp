#include "language/grammar/repair.h"

#include "language/grammar/clauses.h"
#include "language/grammar/phrases.h"
#include "language/grammar/question.h"
#include "language/grammar/substitutes.h"
#include "language/grammar/word_lists.h"

namespace paralens {
namespace {

bool lacksArticle(const Tokens& tokens, int index) {
    const Token& before = tokenAt(tokens, index - 1);
    if (!tokens[index].is(Tag::Noun, Tag::Adjective) ||
        (index > 0 && !before.is(Tag::Verb, Tag::Preposition, Tag::Particle, Tag::Subordinator)) ||
        before.isAnyOf({"of", "by", "as", "like"}) ||
        (before.is(Tag::Particle) && !tokenAt(tokens, index - 2).is(Tag::Verb))) {
        return false;
    }
    int last = index;
    while (tokenAt(tokens, last + 1).is(Tag::Noun, Tag::Adjective)) {
        ++last;
    }
    const Token& noun = tokens[last];
    return noun.is(Tag::Noun) && noun.inflection == Inflection::Base && isCountable(noun.lemma) &&
           !isListed("bare", noun.lemma) && !tokenAt(tokens, last + 1).isAnyOf({"to", "and"});
}

Tokens withArticles(const Tokens& tokens) {
    Tokens result;
    for (int index = 0; index < std::ssize(tokens); ++index) {
        if (lacksArticle(tokens, index)) {
            const bool isNew =
                index == 0 || tokens[index - 1].isAnyOf({"in", "with", "wearing", "dressed in"});
            result.push_back(functionWord(isNew ? "a" : "the"));
        }
        result.push_back(tokens[index]);
    }
    return result;
}

/// "two team", "a women", "a two men"
Tokens withNumberMended(Tokens tokens) {
    for (int index = 0; index + 1 < std::ssize(tokens); ++index) {
        const auto counts = [&](int at) {
            return tokenAt(tokens, at).isAnyOf({"several", "many", "multiple", "numerous"}) ||
                   (isListed("number", tokenAt(tokens, at).text) && tokens[at].text != "one");
        };
        int last = index + 1;
        while (tokenAt(tokens, last).is(Tag::Adjective)) {
            ++last;
        }
        const Token& noun = tokenAt(tokens, last);
        if (tokens[index].text == "a" &&
            (tokens[index + 1].isAnyOf({"a", "an"}) ||
             (counts(index + 1) && tokenAt(tokens, index + 2).inflection == Inflection::S))) {
            tokens.erase(tokens.begin() + index);
        } else if (noun.is(Tag::Noun) && isPerson(noun) &&
                   !tokenAt(tokens, last + 1).is(Tag::Noun, Tag::Possessive, Tag::Adjective)) {
            if (counts(index) && noun.inflection == Inflection::Base) {
                tokens[last] = reinflected(noun, Inflection::S);
            } else if (tokens[index].isAnyOf({"a", "an"}) && noun.inflection == Inflection::S &&
                       !isListed("plural", noun.lemma)) {
                tokens[last] = reinflected(noun, Inflection::Base);
            }
        }
    }
    return tokens;
}

void makeAgree(Token& verb, bool plural) {
    if (verb.isAnyOf({"is", "are", "was", "were"})) {
        verb = formOfBe(plural, verb.inflection == Inflection::Past);
    } else if ((verb.is(Tag::Verb) || verb.lemma == "have") && verb.inflection <= Inflection::S) {
        verb = reinflected(verb, plural ? Inflection::Base : Inflection::S);
    }
}

Tokens withAgreement(Sentence sentence) {
    const Tokens& subject = sentence.clauses.front().subject;
    const int head = headOf(subject);
    const bool plural = isPlural(subject);
    // A group may take either verb, and a long subject may have been misread.
    const bool certain = head >= 0 && head + 1 == nounPhraseEnd(subject, 0) && isAnimate(subject[head]) &&
                         !isListed("quantity", subject[head].lemma) && !subject[head].isAnyOf({"I", "you"}) &&
                         (plural || std::ranges::count(subject, "and", &Token::text) == 0) &&
                         std::ranges::count(subject, "of", &Token::text) == 0;
    for (Clause& clause : sentence.clauses) {
        if (!certain || (!clause.subject.empty() && &clause.subject != &subject)) {
            break;
        }
        const auto auxiliary = std::ranges::find(clause.helpers, Tag::Auxiliary, &Token::tag);
        if (clause.isMain &&
            (&clause.subject == &subject || sentence.clauses.front().auxiliaries().empty())) {
            makeAgree(auxiliary != clause.helpers.end() ? *auxiliary : clause.verb, plural);
        }
    }
    return sentence.tokens();
}

Tokens withBareVerb(Question question) {
    if (tokenAt(question.auxiliary, 0).lemma == "do" && tokenAt(question.predicate, 0).is(Tag::Verb)) {
        question.predicate.front() = reinflected(question.predicate.front(), Inflection::Base);
        if (question.auxiliary.front().text != "did" && isPlural(question.subject)) {
            question.auxiliary = phrase("do");
        }
    }
    return question.tokens();
}

} // namespace

Tokens repaired(Tokens tokens) {
    if (const int end = nounPhraseEnd(tokens, 0);
        end > 0 && tokenAt(tokens, end).isAnyOf({"they", "he", "she"}) && isAnimate(tokens[end - 1])) {
        tokens.erase(tokens.begin() + end);
    }
    // "there is a man is eating"
    if (const int end = subjectEnd(tokens, 2);
        end > 2 && tokens[0].text == "there" && tokens[1].isBe() && tokenAt(tokens, end).isBe()) {
        tokens = slice(tokens, 2);
    }
    tokens = withArticles(withNumberMended(std::move(tokens)));
    if (isQuestion(tokens)) {
        const std::optional<Question> question = questionOf(tokens);
        return question ? withBareVerb(*question) : tokens;
    }
    const std::optional<Sentence> sentence = sentenceOf(tokens);
    return sentence ? withAgreement(*sentence) : tokens;
}

} // namespace paralens
