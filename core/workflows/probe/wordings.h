#pragma once

#include "workflows/probe_result.h"

namespace paralens {

/// For each variant a short name that is the same wherever it is shown: Q, P1, N1, and N1·P2 for N1 in the
/// form of P2. A rejected one has none.
std::vector<std::string> tagsOf(const VariantSet& set);

/// The original, the positives, and the original's negatives. Of the other negatives, those that `isWanted`
/// names, or else the one in focus.
std::vector<int> mainWordingsOf(const ProbeResult& result, const std::function<bool(int)>& isWanted = {});

/// One scale for all their curves, at least a logit wide, so that weak evidence looks weak.
std::pair<float, float> logitRangeOf(const ProbeResult& result, std::span<const int> wordings);

} // namespace paralens
