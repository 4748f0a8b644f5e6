#pragma once

#include "neural/compute.h"

#include <filesystem>
#include <vector>

namespace paralens::test {

/// The largest gap of one kind between our outputs and those of `transformers` in fp32.
struct Difference {
    std::string measure;
    double value = 0;
    double tolerance = 0;

    bool passes() const { return value <= tolerance; }
};

/// Runs the checkpoint in `folder` on the recorded inputs, all in one batch.
std::vector<Difference> compareWithReference(const std::filesystem::path& folder, Compute compute);

} // namespace paralens::test
