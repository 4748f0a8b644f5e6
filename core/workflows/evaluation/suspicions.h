#pragma once

#include "domain/prediction.h"
#include "domain/test_set.h"

namespace paralens {

/// A sentence for each sign that the predictions are not what their maker meant: another unit, a leaked
/// truth, a script that never read the variants.
std::vector<std::string> suspicionsAbout(const TestSet& set, const Predictions& predictions);

} // namespace paralens
