#pragma once

#include "language/grammar/analysis.h"
#include "language/networks.h"
#include "language/settings.h"

namespace paralens {

/// A pool of attributes of the text's things and actions, scored and laid out on a map.
std::vector<Attribute> makeAttributes(const Analysis& text, const LanguageNetworks& networks,
                                      const RewriteSettings& settings);

/// One that was written elsewhere, with its fault and scores.
Attribute scoredAttribute(Attribute attribute, const Analysis& text, const LanguageNetworks& networks);

/// Decides from the stored scores which are kept, and clusters those. Which one each cluster gives is left to
/// the video.
void siftAttributes(std::vector<Attribute>& pool, const CriticThresholds& thresholds, Critics critics);

} // namespace paralens
