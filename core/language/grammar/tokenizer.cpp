#include "language/grammar/tokenizer.h"

#include "domain/text.h"
#include "language/grammar/word_lists.h"
#include "language/grammar/wordnet.h"

namespace paralens {
namespace {

constexpr int kLongestFixedPhrase = 3;

/// The capital of a first word is kept only if it looks like a name.
std::string withoutOpeningCapital(const std::string& word) {
    const std::string lower = asciiLower(word);
    const bool common = closedClassOf(lower.substr(0, lower.find('\''))) || !wordnet::isName(lower);
    return common && word != "I" && lower.substr(1) == word.substr(1) ? lower : word;
}

void addPiece(Tokens& tokens, std::string piece, int wordIndex) {
    const bool comma = piece.ends_with(',');
    piece.resize(piece.size() - (comma ? 1 : 0));
    const bool clitic = piece.size() > 2 && piece.ends_with("'s");
    piece.resize(piece.size() - (clitic ? 2 : 0));
    if (!piece.empty()) {
        tokens.push_back(functionWord(tokens.empty() ? withoutOpeningCapital(piece) : piece));
        tokens.back().wordIndex = wordIndex;
    }
    if (clitic && closedClassOf(tokens.back().text)) {
        tokens.push_back(functionWord("is"));
    } else if (clitic) {
        tokens.push_back({"'s", "'s", Tag::Possessive});
    } else if (piece == "s" && tokens.size() > 1) {
        // Some datasets have had their apostrophes taken out.
        tokens.back() = closedClassOf(tokens[tokens.size() - 2].text) ? functionWord("is")
                                                                      : Token{"s", "'s", Tag::Possessive};
    }
    if (comma) {
        tokens.push_back(functionWord(","));
    }
}

Tokens withFixedPhrasesJoined(const Tokens& tokens) {
    Tokens result;
    for (int index = 0; index < std::ssize(tokens); ++index) {
        result.push_back(tokens[index]);
        for (int length = kLongestFixedPhrase; length > 1; --length) {
            const std::string text = written(slice(tokens, index, index + length));
            if (std::ranges::count(text, ' ') == length - 1 && closedClassOf(text)) {
                result.back() = functionWord(text);
                result.back().wordIndex = tokens[index].wordIndex;
                index += length - 1;
                break;
            }
        }
    }
    return result;
}

} // namespace

Tokens tokenized(const std::string& text) {
    std::string body = simplified(text.substr(0, text.find_last_not_of(".?! ") + 1));
    if (body.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos) {
        body = asciiLower(body);
    }
    // "a cup,a plate", but not "1,000".
    for (std::size_t at = body.find(','); at != std::string::npos; at = body.find(',', at + 1)) {
        body.insert(at + 1,
                    at + 1 < body.size() && std::isalpha(body[at + 1], std::locale::classic()) ? " " : "");
    }
    Tokens tokens;
    std::istringstream stream(body);
    int wordIndex = 0;
    for (std::string piece; stream >> piece;) {
        const int words = static_cast<int>(splitWords(piece).size());
        addPiece(tokens, piece, words > 0 ? wordIndex : -1);
        wordIndex += words;
    }
    return withFixedPhrasesJoined(tokens);
}

} // namespace paralens
