#pragma once

#include "language/critics/positive_critics.h"

namespace paralens {

/// A pool of attributes of the text's things and actions, judged, clustered and laid out on a map.
/// Which one each cluster gives is left to the video.
std::vector<Attribute> makeAttributes(const Analysis& text, const LanguageNetworks& networks,
                                      const CriticThresholds& thresholds, std::uint64_t seed);

} // namespace paralens
