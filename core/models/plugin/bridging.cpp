#include "models/plugin/bridging.h"

#include "neural/detail/tensors.h"

namespace paralens {

at::Tensor componentLosses(const at::Tensor& logits, double beta) {
    return at::softplus(logits.slice(-1, 1) - logits.slice(-1, 0, 1) + std::log(beta / (1 - beta)));
}

std::vector<Claim> contrastClaims(const VariantSet& set, int positive, const Target& target) {
    const std::string& text = set.variants[positive].text;
    std::vector<Claim> claims{{text, target}};
    for (const int negative : set.negativesOf(positive)) {
        const std::string& changed = set.variants[negative].text;
        claims.push_back(set.negativesAreAnswers ? Claim{text, {target.span, changed}}
                                                 : Claim{changed, target});
    }
    return claims;
}

double BridgingBreakdown::Row::chooseLargest() {
    Term& largest = *std::ranges::max_element(terms, {}, &Term::loss);
    largest.chosen = true;
    return largest.loss;
}

BridgingBreakdown explainBridging(const ClaimScorer& score, const VariantSet& set, const Target& target) {
    BridgingBreakdown breakdown;
    for (const int positive : set.positives()) {
        BridgingBreakdown::Row& row = breakdown.rows.emplace_back(BridgingBreakdown::Row{positive});
        const std::vector<int> negatives = set.negativesOf(positive);
        if (negatives.empty()) {
            continue;
        }
        const Matrix losses =
            toMatrix(componentLosses(at::tensor(score(contrastClaims(set, positive, target)))));
        for (std::size_t index = 0; index < negatives.size(); ++index) {
            row.terms.push_back({negatives[index], losses.values[index]});
        }
        breakdown.total += set.variants[positive].weight * row.chooseLargest();
    }
    return breakdown;
}

} // namespace paralens
