#pragma once

#include <cstdint>
#include <vector>

namespace paralens {

using TokenIds = std::vector<std::int64_t>;

} // namespace paralens
