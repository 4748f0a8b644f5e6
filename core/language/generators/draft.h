#pragma once

#include "language/forms/forms.h"
#include "language/grammar/analysis.h"
#include "language/grammar/edit.h"
#include "language/networks.h"
#include "language/settings.h"

namespace paralens {

/// How a wording follows from the anchor. A negative is given the same form by following it again.
struct Derivation {
    std::vector<Edit> edits;
    std::vector<const Form*> forms;

    /// Makes the edits, mends the anchor's slips, and applies the forms. None if one of them does not fit.
    std::optional<std::string> applyTo(const Analysis& anchor) const;
};

/// The candidates of one anchor while generators add to them.
struct Draft {
    const Analysis& anchor;
    const RewriteSettings& settings;
    TextGenerator& model;
    VariantSet set;
    std::map<int, Derivation> derivations; ///< by variant, where known
    std::string generator;                 ///< the one at work

    /// Adds a positive in the anchor's spelling, unless its wording is there already.
    void add(Variant variant, std::optional<Derivation> derivation = {});
    /// The same for a language model's reply, which may be cut off or empty.
    void add(const Completion& reply, Step step, int parent, const std::string& prompt);

    /// The tokens that carry meaning, by falling S1.
    std::vector<int> weightiestTokens() const;
    /// The anchor, then this generator's word steps that kept the meaning, the best-entailed first.
    std::vector<int> parents() const;
    /// Room for a rewrite of the anchor.
    int tokenBudget() const;
};

} // namespace paralens
