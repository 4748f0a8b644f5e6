#pragma once

#include "domain/variant.h"

#include <cstdint>
#include <map>
#include <string>

namespace paralens {

/// The bridging loss of one positive, at one step of a training that ran elsewhere.
struct LossRecord {
    std::int64_t step = 0;
    std::string queryId;
    std::string positive; ///< its text
    double weight = 0;
    std::map<Component, double> losses;
    bool operator==(const LossRecord&) const = default;
};

} // namespace paralens
