#pragma once

#include "language/grammar/token.h"

#include <optional>

namespace paralens {

/// "at the end, | why | did | the boy | leave the room"
struct Question {
    Tokens lead;
    Tokens asked;     ///< "why", "what colour", "how many dogs"; empty where the answer is yes or no
    Tokens auxiliary; ///< empty where the subject is what is asked for
    Tokens subject;   ///< likewise
    Tokens predicate;

    Tokens tokens() const { return lead + asked + auxiliary + subject + predicate; }
    bool asks(std::string_view word) const { return asked.size() == 1 && asked.front().text == word; }
    /// Subject and predicate in the order and tense of a statement: "the boy left the room".
    Tokens statement() const;
};

bool isQuestion(const Tokens& tokens);
std::optional<Question> questionOf(const Tokens& tokens);
/// Where a closing "at the end of the video" starts, or the size of `tokens` if there is none.
int timePhraseStart(const Tokens& tokens);

} // namespace paralens
