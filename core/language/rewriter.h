#pragma once

#include "language/critics/positive_critics.h"

namespace paralens {

/// A longer text is left without variants.
inline constexpr std::size_t kMaxRewrittenWords = 100;
bool isTooLongToRewrite(const Anchor& anchor);

struct RewriteSettings {
    CriticThresholds thresholds;
    std::size_t positives = 4;
    std::uint64_t seed = 0;

    /// Changes with the settings, the prompts, the word lists and the algorithm.
    std::string signature() const;
};

/// Everything that the method makes from one text. It depends on that text and the settings alone.
VariantSet rewrite(const Anchor& anchor, const LanguageNetworks& networks, const RewriteSettings& settings);

} // namespace paralens
