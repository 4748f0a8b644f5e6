#pragma once

#include "metrics/detail/measures.h"

namespace paralens {

/// A part of the test set, and the cell to measure on it.
struct SliceRule {
    std::string family;
    std::string name;
    Condition condition = Condition::Rewritten;
    std::vector<bool> wordings; ///< which of the set's wordings belong to it
};

/// By rewrite type, generator, changed component, length, span position, question type, and seen or unseen
/// wording. A family that does not divide the set is left out. `seenBy` says which wordings were seen.
std::vector<SliceRule> sliceRules(const TestSet& set, const Predictions& seenBy, Condition condition);

} // namespace paralens
