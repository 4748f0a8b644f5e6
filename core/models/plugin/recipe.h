#pragma once

#include <span>
#include <string_view>

namespace paralens {

/// Which parts of the plug-in take part in training, and how.
struct Recipe {
    /// How positives enter the model's own loss.
    enum class Positives { Unused, StandIn, Beside };
    /// What the bridging loss makes of a positive's negatives.
    enum class Bridging { None, Max, Mean, Min, InfoNce };

    std::string_view name;
    std::string_view summary;
    Positives positives = Positives::Unused;
    bool attributes = false; ///< texts are followed by a chosen attribute
    Bridging bridging = Bridging::None;
    bool usesS1 = true;
    bool usesS2 = true;
    bool hasPrintedSign = false;
    bool isAnchorOnly = false; ///< there are no variants: other queries are the negatives
    bool agrees = false;       ///< a positive is taught to choose as its anchor does
    bool swapsVerbs = false;   ///< the anchor is also set against itself with other queries' verbs

    bool bridges() const { return bridging != Bridging::None; }
    bool usesVariants() const { return positives != Positives::Unused || attributes || bridges() || agrees; }
};

inline constexpr Recipe kBaseRecipe{"base", "The model alone"};
/// Stands for the recipe that did best for an architecture.
inline constexpr std::string_view kBestRecipe = "best";

std::span<const Recipe> recipes();
const Recipe& recipeNamed(std::string_view name);

} // namespace paralens
