#pragma once

#include "language/grammar/analysis.h"
#include "language/networks.h"

namespace paralens {

struct CriticThresholds {
    double minEntailment = 0.75;
    double maxRougeL = 0.75;
    double minTreeDistance = 0.15;
    double maxFluencyLoss = 5; ///< in nats
    double maxNegativeEntailment = 0.5;
    double maxContradiction = 0.5;
};

/// Judges `variants` from index `first` on, which come from one step: by O1 (meaning), after the structure
/// step by O2 (form), and by two checks for what NLI lets through: words added or lost, and clumsiness.
void judgeCandidates(std::vector<Variant>& variants, std::size_t first, const Analysis& anchor,
                     const LanguageNetworks& networks, const CriticThresholds& thresholds);

/// O3 (diversity): of each group of kept positives that overlap, keeps the best-entailed.
void judgeDiversity(std::vector<Variant>& variants, const CriticThresholds& thresholds);

} // namespace paralens
