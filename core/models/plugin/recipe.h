#pragma once

#include <span>
#include <string_view>

namespace paralens {

/// Which parts of the plug-in take part in training.
struct Recipe {
    std::string_view name;
    bool augments = false;   ///< positives stand in for the anchor in the model's own loss
    bool attributes = false; ///< texts are followed by a chosen attribute
    bool bridges = false;    ///< the weighted loss of positives against negatives

    bool usesVariants() const { return augments || attributes || bridges; }
};

inline constexpr Recipe kBaseRecipe{"base"};

std::span<const Recipe> recipes();
/// "best" names the default, which is "full".
const Recipe& recipeNamed(std::string_view name);

} // namespace paralens
