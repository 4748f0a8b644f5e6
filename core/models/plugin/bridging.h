#pragma once

#include "domain/variant.h"
#include "models/base_model.h"

namespace paralens {

inline constexpr double kDefaultBeta = 0.5;

/// l(p, n) = softplus(logit of n − logit of p + ln(β / (1 − β))), for each negative. Each row of `logits`
/// has the positive first.
at::Tensor componentLosses(const at::Tensor& logits, double beta = kDefaultBeta);

/// A positive, then the negatives of its form in the order of VariantSet::negativesOf.
std::vector<Claim> contrastClaims(const VariantSet& set, int positive, const Target& target);

/// The bridging loss of one anchor under one model, taken apart.
struct BridgingBreakdown {
    struct Term {
        int negative = 0; ///< index among the variants
        double loss = 0;
        bool chosen = false; ///< by the max over components
    };
    struct Row {
        int positive = 0;
        std::vector<Term> terms;

        /// Marks the largest of one or more terms, and returns its loss.
        double chooseLargest();
    };
    std::vector<Row> rows;
    double total = 0; ///< Σ w · max
};

BridgingBreakdown explainBridging(const ClaimScorer& score, const VariantSet& set, const Target& target);

} // namespace paralens
