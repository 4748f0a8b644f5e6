#pragma once

#include "language/grammar/tag.h"

#include <optional>
#include <string>
#include <vector>

namespace paralens {

using WordLine = std::vector<std::string>;

/// The lines of a file under resources/words, split at spaces. An underscore there joins the words of a
/// phrase.
std::vector<WordLine> readWordLines(const std::string& fileName);

/// Whether classes.txt lists the word under this label.
bool isListed(const std::string& label, const std::string& word);
WordLine wordsListed(const std::string& label);
/// None for a content word.
std::optional<Tag> closedClassOf(const std::string& word);

} // namespace paralens
