#pragma once

#include "language/grammar/analysis.h"
#include "language/grammar/link_parser.h"
#include "language/networks.h"
#include "language/settings.h"

namespace paralens {

/// Gives positives their scores and faults. Thresholds have no part in it.
class Scorer {
public:
    Scorer(const Analysis& anchor, const LanguageNetworks& networks, Critics critics);

    /// The candidates come from one step of one generator.
    void score(std::span<Variant> candidates) const;
    /// For the paper's O3. The first variant is the anchor.
    void scoreMutualEntailment(std::span<Variant> variants) const;

private:
    void scoreForm(Variant& candidate) const;
    void scoreFluency(std::span<Variant> candidates) const;

    const Analysis& m_anchor;
    LanguageNetworks m_networks;
    Critics m_critics;
    std::optional<LinkParse> m_parse;
};

} // namespace paralens
