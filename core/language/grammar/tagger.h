#pragma once

#include "language/grammar/token.h"

namespace paralens {

/// An answer to a question often opens with a verb, as in "wave at him". A caption seldom does.
enum class TextRole { Caption, Answer };

/// The tokens of a text, each with its class, lemma and inflection. It copes with fragments and bad grammar.
Tokens tagged(const std::string& text, TextRole role = TextRole::Caption);

} // namespace paralens
