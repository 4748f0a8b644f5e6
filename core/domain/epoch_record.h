#pragma once

#include "domain/variant.h"

namespace paralens {

/// How one pass over the training queries went. Losses are means over its steps.
struct EpochRecord {
    double ownLoss = 0;
    double pluginLoss = 0; ///< as it was added, with its weight
    /// The mean l(p, n) of each of kComponents, chosen by the max or not.
    std::array<std::optional<double>, kComponents.size()> componentLosses;
    std::optional<double> validation; ///< the task's primary metric on the originals, in percent
    double seconds = 0;               ///< of its steps, without validation

    double loss() const { return ownLoss + pluginLoss; }
};

} // namespace paralens
