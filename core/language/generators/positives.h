#pragma once

#include "language/grammar/analysis.h"
#include "language/networks.h"

namespace paralens {

inline constexpr const char* kLanguageModelGenerator = "language-model";
inline constexpr const char* kWordNetGenerator = "wordnet";

/// Changes one word. The language model and WordNet each offer synonyms for the content words with the
/// highest S1. A suggestion that WordNet does not place near its word is dropped.
std::vector<Variant> wordStep(const Analysis& anchor, const std::vector<WordWeight>& weights,
                              TextGenerator& generator);

/// Has the language model change the structure of each of `parents`, which are indices into `variants`.
std::vector<Variant> structureStep(const std::vector<Variant>& variants, const std::vector<int>& parents,
                                   TextGenerator& generator, std::uint64_t seed);

} // namespace paralens
