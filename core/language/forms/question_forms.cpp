#include "language/forms/forms.h"
#include "language/grammar/phrases.h"
#include "language/grammar/question.h"
#include "language/grammar/word_lists.h"

namespace paralens {
namespace {

template <Rewording (*Construction)(const Question&)>
Rewording onQuestion(const Tokens& tokens) {
    const std::optional<Question> question = questionOf(tokens);
    return question ? Construction(*question) : std::nullopt;
}

bool isInverted(const Question& question) {
    return !question.subject.empty() && !question.predicate.empty() &&
           !(question.auxiliary.front().isBe() && question.predicate.front().isTensed());
}

bool isPast(const Question& question) {
    return tokenAt(question.auxiliary, 0).inflection == Inflection::Past;
}

/// "what does he do", "what is he doing"
bool asksForAction(const Question& question) {
    return question.asks("what") && isInverted(question) && question.predicate.front().lemma == "do";
}

Rewording frontFrom(const Tokens& tokens, int start) {
    if (start >= std::ssize(tokens) || start < 3 || !isListed("asking", tokens.front().text) ||
        tokens[start - 1].is(Tag::Auxiliary, Tag::Preposition, Tag::Conjunction)) {
        return std::nullopt;
    }
    return slice(tokens, start) + phrase(",") + slice(tokens, 0, start);
}

Rewording frontTime(const Tokens& tokens) {
    return frontFrom(tokens, timePhraseStart(tokens));
}

Rewording frontCircumstance(const Tokens& tokens) {
    const auto link = std::find_if(tokens.begin() + 1, tokens.end(), [](const Token& token) {
        return token.is(Tag::Subordinator) || token.isAnyOf({"after", "before", "during"});
    });
    const int start = static_cast<int>(link - tokens.begin());
    return start + 2 <= std::ssize(tokens)
               ? frontFrom(
                     tokens,
                     start - (tokens[start - 1].isAnyOf({"right", "just", "immediately", "even"}) ? 1 : 0))
               : std::nullopt;
}

Rewording embedded(const Question& question, const char* opening) {
    // Without a verb, as in "why is the boy on the floor", it is not known where the subject ends.
    const bool placeless = question.predicate.empty() && !question.asks("why") && !question.asks("how") &&
                           !question.asked.empty() &&
                           subjectEnd(question.subject, 0) == std::ssize(question.subject);
    const bool aboutSubject = question.subject.empty() && tokenAt(question.predicate, 1).text != "there";
    if (!isInverted(question) && !placeless && !aboutSubject) {
        return std::nullopt;
    }
    return question.lead + phrase(opening) + (question.asked.empty() ? phrase("whether") : question.asked) +
           question.statement();
}

Rewording toIndirect(const Question& question) {
    return embedded(question, "can you tell me");
}

Rewording toInquiry(const Question& question) {
    return embedded(question, "do you happen to know");
}

Rewording toNounQuestion(const Question& question) {
    if (question.asked.size() > 2 && question.asked[1].text == "many" && question.subject.empty()) {
        const bool there = tokenAt(question.predicate, 1).text == "there";
        return question.lead + phrase("what is the number of") + slice(question.asked, 2) +
               (there ? slice(question.predicate, 2) : phrase("that") + question.predicate);
    }
    const char* noun = question.asks("why")     ? "the reason that"
                       : question.asks("how")   ? "the way in which"
                       : question.asks("where") ? "the place where"
                       : question.asks("when")  ? "the moment when"
                       : question.asks("what")  ? "the thing that"
                                                : nullptr;
    if (noun == nullptr || !isInverted(question)) {
        return std::nullopt;
    }
    return question.lead + phrase(isPast(question) ? "what was" : "what is") + phrase(noun) +
           question.statement();
}

Rewording toQuestionCleft(const Question& question) {
    const bool aboutSubject = question.subject.empty() && (question.asks("what") || question.asks("who"));
    if (question.asked.empty() || (!isInverted(question) && !aboutSubject)) {
        return std::nullopt;
    }
    return question.lead + question.asked + phrase(isPast(question) ? "was it that" : "is it that") +
           question.statement();
}

Rewording toCause(const Question& question) {
    if (!question.asks("why") || !isInverted(question) || question.auxiliary.front().lemma != "do" ||
        std::ranges::count(question.predicate, "and", &Token::text) > 0) {
        return std::nullopt;
    }
    return question.lead + phrase(isPast(question) ? "what led" : "what leads") + asObject(question.subject) +
           phrase("to") + question.predicate;
}

/// What stands for its question word, if anything does.
const char* askedPhraseOf(const Question& question) {
    return question.asks("why")     ? "for what reason"
           : question.asks("how")   ? "in what way"
           : question.asks("where") ? "in what place"
                                    : nullptr;
}

Rewording toAskedLast(const Question& question) {
    if (!isInverted(question)) {
        return std::nullopt;
    }
    const Tokens statement = question.statement();
    if (asksForAction(question)) {
        const int verbEnd = static_cast<int>(statement.size() - question.predicate.size()) + 1;
        return question.lead + slice(statement, 0, verbEnd) + phrase("what") + slice(statement, verbEnd);
    }
    const char* ending = askedPhraseOf(question);
    const bool simple = std::ranges::count(question.predicate, Tag::Subordinator, &Token::tag) == 0;
    return ending != nullptr && simple ? Rewording(question.lead + statement + phrase(ending)) : std::nullopt;
}

Rewording toAskedPhrase(const Question& question) {
    if (asksForAction(question) && question.auxiliary.front().lemma == "do" &&
        tokenAt(question.predicate, 1).text != "to") {
        return question.lead + phrase("what action") + question.auxiliary + question.subject +
               phrase("take") + slice(question.predicate, 1);
    }
    if (question.subject.empty()) {
        return std::nullopt;
    }
    const char* opening = askedPhraseOf(question);
    return opening != nullptr ? Rewording(question.lead + phrase(opening) + question.auxiliary +
                                          question.subject + question.predicate)
                              : std::nullopt;
}

Rewording toPassiveQuestion(const Question& question) {
    if (!asksForAction(question) || question.auxiliary.front().lemma != "do") {
        return std::nullopt;
    }
    return question.lead + phrase(isPast(question) ? "what was done by" : "what is done by") +
           asObject(question.subject) + slice(question.predicate, 1);
}

/// "the boy left the room; why was that"
Rewording toFollowUp(const Question& question) {
    const char* ending = askedPhraseOf(question);
    if (ending == nullptr || !isInverted(question) ||
        (question.asks("how") && question.auxiliary.front().lemma != "do")) {
        return std::nullopt;
    }
    return question.lead + question.statement() + phrase(";") + phrase(ending);
}

Rewording toLookup(const Question& question) {
    return question.lead.empty() ? embedded(question, "after watching the footage , could you say")
                                 : std::nullopt;
}

Rewording toJudgement(const Tokens& tokens) {
    return isListed("asking", tokens.front().text)
               ? Rewording(phrase("judging by what you see in the footage ,") + tokens)
               : std::nullopt;
}

constexpr std::array kQuestionForms{
    Form{"fronted time", Form::Stage::Order, 0, frontTime},
    Form{"fronted clause", Form::Stage::Order, 0, frontCircumstance},
    Form{"indirect question", Form::Stage::Frame, 0, onQuestion<toIndirect>},
    Form{"noun question", Form::Stage::Frame, 0, onQuestion<toNounQuestion>},
    Form{"question phrase", Form::Stage::Frame, 0, onQuestion<toAskedPhrase>},
    Form{"inquiry", Form::Stage::Frame, 2, onQuestion<toInquiry>},
    Form{"cause", Form::Stage::Frame, 0, onQuestion<toCause>},
    Form{"question cleft", Form::Stage::Frame, 1, onQuestion<toQuestionCleft>},
    Form{"question word last", Form::Stage::Frame, 1, onQuestion<toAskedLast>},
    Form{"follow-up", Form::Stage::Frame, 2, onQuestion<toFollowUp>},
    Form{"explanation", Form::Stage::Request, 3, onQuestion<toLookup>},
    Form{"judgement", Form::Stage::Request, 3, toJudgement},
    Form{"passive", Form::Stage::Frame, 1, onQuestion<toPassiveQuestion>},
};

} // namespace

std::span<const Form> questionForms() {
    return kQuestionForms;
}

} // namespace paralens
