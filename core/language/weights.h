#pragma once

#include "language/grammar/analysis.h"
#include "language/networks.h"

namespace paralens {

/// S1 of each word: how far the sentence's embedding moves without it.
std::vector<WordWeight> weighWords(const Analysis& anchor, SentenceEmbedder& embedder);

/// Sets S1, S2 and w of the anchor and the kept positives.
void weighPositives(VariantSet& set);

} // namespace paralens
