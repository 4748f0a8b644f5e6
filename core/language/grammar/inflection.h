#pragma once

#include "language/grammar/tag.h"

namespace paralens {

std::string inflected(const std::string& lemma, Tag tag, Inflection inflection);
/// Which form of the verb `lemma` this is. Where forms coincide, as in "put", the earliest.
Inflection inflectionOf(const std::string& verb, const std::string& lemma);
/// "a" or "an".
std::string articleFor(const std::string& word);

} // namespace paralens
