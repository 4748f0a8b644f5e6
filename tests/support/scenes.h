#pragma once

#include "support/sandbox.h"

namespace paralens::test {

/// Features of 40 videos, each of which shows two of three actions, and a query for each action.
struct Scenes {
    /// The videos from 30 on are the test split, and those from `firstVal` up to there the split "val".
    Scenes(const Sandbox& box, const std::string& name, int firstVal = 30, bool altersTest = false);

    std::filesystem::path features; ///< a row a second
    std::filesystem::path queries;
};

} // namespace paralens::test
