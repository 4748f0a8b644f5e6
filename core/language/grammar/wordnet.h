#pragma once

#include "language/grammar/tag.h"

#include <vector>

/// Look-ups in WordNet, safe from any thread. Words are in lower case. Where a word has several senses, the
/// commonest that could be filmed is taken.
namespace paralens::wordnet {

/// Empty if WordNet has no such word of that class.
std::string lemmaOf(const std::string& word, Tag tag);
/// How often WordNet's corpus has the lemma in that class.
int frequencyOf(const std::string& lemma, Tag tag);
bool isFilmable(const std::string& lemma, Tag tag);

/// Whether, in any of their senses, the two are synonyms or one is directly a kind of the other.
bool areClose(const std::string& lemma, const std::string& other, Tag tag);

std::vector<std::string> synonymsOf(const std::string& lemma, Tag tag);
std::vector<std::string> antonymsOf(const std::string& lemma, Tag tag);
/// Other kinds of the same thing or action that could be filmed, the commonest first.
std::vector<std::string> siblingsOf(const std::string& lemma, Tag tag);
/// The parts of a thing and of the kinds above it, the commonest first.
std::vector<std::string> partsOf(const std::string& lemma);

} // namespace paralens::wordnet
