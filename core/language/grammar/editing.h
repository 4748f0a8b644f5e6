#pragma once

#include "domain/text.h"
#include "language/grammar/tag.h"

namespace paralens {

enum class Inflection { Base, S, Ing, Past, Participle };

std::string inflected(const std::string& lemma, Tag tag, Inflection inflection);
std::string withArticle(const std::string& noun);

/// `text` with its word at `index`, of class `tag`, replaced by `lemma` in the same inflection and letter
/// case. An "a" or "an" before it is made to agree.
std::string withWordReplaced(const std::string& text, std::size_t index, Tag tag, const std::string& lemma);

/// With a capital, a final stop, and an article before a bare "person": what the models and the parser
/// expect.
std::string asSentence(const std::string& text);
/// With the opening letter case and the final stop of `model`, so that spelling cannot tell variants apart.
std::string spelledLike(const std::string& text, const std::string& model);

} // namespace paralens
