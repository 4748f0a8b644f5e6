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
/// Whether the word is unknown, or known mainly as a proper name.
bool isName(const std::string& word);
/// Whether the two make one noun, as "living" and "room" do.
bool isCompound(const std::string& first, const std::string& second);
/// Whether the noun is `kind`, or lies anywhere below a sense of it.
bool isKindOf(const std::string& noun, const std::string& kind);

/// Whether, in any of their senses, the two are synonyms or one is directly a kind of the other.
bool areClose(const std::string& lemma, const std::string& other, Tag tag);

/// Only where the word has one dominant sense, and that is also the synonym's.
std::vector<std::string> synonymsOf(const std::string& lemma, Tag tag);
std::vector<std::string> antonymsOf(const std::string& lemma, Tag tag);
/// Other kinds of the same thing or action that could be filmed, the commonest first.
std::vector<std::string> siblingsOf(const std::string& lemma);
/// The parts of a thing and of the kinds above it, the commonest first.
std::vector<std::string> partsOf(const std::string& lemma);
/// What the thing is made of.
std::vector<std::string> substancesOf(const std::string& lemma);
/// The definition, without its examples.
std::string glossOf(const std::string& lemma, Tag tag);

} // namespace paralens::wordnet
