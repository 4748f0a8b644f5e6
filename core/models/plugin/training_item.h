#pragma once

#include "domain/variant.h"
#include "models/base_model.h"

namespace paralens {

struct TrainingItem {
    Example example;
    VariantSet variants;                 ///< may be empty
    std::vector<std::string> attributes; ///< those chosen for this video, one of each cluster
    std::vector<std::string> verbSwaps;  ///< the anchor, with other queries' verbs
};

} // namespace paralens
