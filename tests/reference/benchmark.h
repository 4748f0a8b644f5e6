#pragma once

#include "neural/compute.h"

#include <filesystem>
#include <vector>

namespace paralens::test {

struct Speed {
    std::string unit;
    double value = 0;
};

/// Times the network alone: no decoding, resizing or tokenizing. timing.py gives `transformers` the same
/// work.
std::vector<Speed> measureSpeeds(const std::filesystem::path& folder, Compute compute, std::size_t batch);

} // namespace paralens::test
