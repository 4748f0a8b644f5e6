#include "language/grammar/tree.h"

#include <algorithm>

namespace paralens {
namespace {

/// A tree's nodes in post-order.
struct Flattened {
    std::vector<const std::string*> labels;
    std::vector<int> leftmostLeaf;
    std::vector<int> keyRoots; ///< the root, and each node that has a left sibling

    void add(const Tree& node, bool isKeyRoot) {
        const int firstDescendant = static_cast<int>(labels.size());
        for (const Tree& child : node.children) {
            add(child, &child != node.children.data());
        }
        if (isKeyRoot) {
            keyRoots.push_back(static_cast<int>(labels.size()));
        }
        labels.push_back(&node.label);
        leftmostLeaf.push_back(firstDescendant);
    }
};

} // namespace

int Tree::size() const {
    int count = 1;
    for (const Tree& child : children) {
        count += child.size();
    }
    return count;
}

int treeEditDistance(const Tree& from, const Tree& to) {
    Flattened a;
    Flattened b;
    a.add(from, true);
    b.add(to, true);
    std::vector trees(a.labels.size(), std::vector<int>(b.labels.size()));
    std::vector forests(a.labels.size() + 1, std::vector<int>(b.labels.size() + 1));
    for (const int rootA : a.keyRoots) {
        for (const int rootB : b.keyRoots) {
            const int firstA = a.leftmostLeaf[rootA];
            const int firstB = b.leftmostLeaf[rootB];
            // forests[i][j] compares the nodes from firstA up to but not including i with those from firstB
            // to j.
            for (int i = firstA; i <= rootA + 1; ++i) {
                for (int j = firstB; j <= rootB + 1; ++j) {
                    if (i == firstA || j == firstB) {
                        forests[i][j] = i - firstA + j - firstB;
                        continue;
                    }
                    const int leafA = a.leftmostLeaf[i - 1];
                    const int leafB = b.leftmostLeaf[j - 1];
                    const bool wholeTrees = leafA == firstA && leafB == firstB;
                    const int matched =
                        wholeTrees ? forests[i - 1][j - 1] + (*a.labels[i - 1] == *b.labels[j - 1] ? 0 : 1)
                                   : forests[leafA][leafB] + trees[i - 1][j - 1];
                    forests[i][j] = std::min({forests[i - 1][j] + 1, forests[i][j - 1] + 1, matched});
                    if (wholeTrees) {
                        trees[i - 1][j - 1] = forests[i][j];
                    }
                }
            }
        }
    }
    return trees.back().back();
}

} // namespace paralens
