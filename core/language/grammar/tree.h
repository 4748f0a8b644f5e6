#pragma once

#include <string>
#include <vector>

namespace paralens {

struct Tree {
    std::string label;
    std::vector<Tree> children;

    int size() const;
};

/// Zhang and Shasha's distance, at unit costs.
int treeEditDistance(const Tree& from, const Tree& to);

} // namespace paralens
