#include "language/grammar/spelling.h"

#include "domain/text.h"
#include "language/grammar/question.h"
#include "language/grammar/tokenizer.h"
#include "language/grammar/word_lists.h"

namespace paralens {
namespace {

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

} // namespace

std::string asSentence(const std::string& text) {
    const std::string whole =
        asciiLower(text).starts_with("person ") ? "a " + withOpening(text, false) : text;
    const bool asks = isQuestion(tokenized(text)) || isQuestion(tokenized(text.substr(text.rfind(';') + 1)));
    return withOpening(whole, true) + (whole.find_last_of(".?!") + 1 == whole.size() ? "" : asks ? "?" : ".");
}

std::string spelledLike(const std::string& text, const std::string& model) {
    const std::string body = text.substr(0, text.find_last_not_of(".?! ") + 1);
    const std::string stop = model.substr(model.find_last_not_of(".?!") + 1);
    return withOpening(body, startsWithCapital(model)) + (text.ends_with('?') && !stop.empty() ? "?" : stop);
}

std::string withoutSearchFrame(const std::string& text) {
    static const std::vector<WordLine> frames = readWordLines("search-frames.txt");
    const std::string lower = asciiLower(text);
    for (const WordLine& frame : frames) {
        if (const std::string opening = joined(frame, " ") + " "; lower.starts_with(opening)) {
            return text.substr(opening.size());
        }
    }
    return text;
}

} // namespace paralens
