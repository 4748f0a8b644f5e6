#pragma once

#include "domain/variant.h"
#include "language/networks.h"
#include "language/settings.h"

#include <functional>

namespace paralens {

/// A longer text is left without variants.
inline constexpr std::size_t kMaxRewrittenWords = 100;
bool isTooLongToRewrite(const Anchor& anchor);

/// Is given the anchor with the positives that have passed the critics so far. Later ones may displace them.
using PartialVariants = std::function<void(VariantSet)>;

/// Everything that the method makes from one text, sifted but with its spare negatives. It depends on that
/// text and the settings alone, and which candidates there are does not depend on the thresholds.
VariantSet rewrite(const Anchor& anchor, const LanguageNetworks& networks, const RewriteSettings& settings,
                   const PartialVariants& onPartial = {});

/// Gives variants that were written elsewhere their scores. None is rejected.
void scoreOutside(const Anchor& anchor, std::span<Variant> variants, const LanguageNetworks& networks);

} // namespace paralens
