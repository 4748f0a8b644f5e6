#include "models/plugin/recipe.h"

#include "domain/error.h"
#include "domain/text.h"

#include <array>

namespace paralens {

std::span<const Recipe> recipes() {
    using enum Recipe::Positives;
    using enum Recipe::Bridging;
    static constexpr std::array all{
        kBaseRecipe,
        Recipe{"augment", "Positives stand in for the anchor, and nothing else", StandIn},
        Recipe{"full", "The paper's three modules", StandIn, true, Max},
        Recipe{"no-augmentation", "No variants: other queries are the negatives", Unused, true, Max, true,
               true, false, true},
        Recipe{"no-attributes", "Full, without attributes", StandIn, false, Max},
        Recipe{"no-bridging", "Full, without the bridging loss", StandIn, true},
        Recipe{"no-s1", "Full, with positives weighed by S2 alone", StandIn, true, Max, false},
        Recipe{"no-s2", "Full, with positives weighed by S1 alone", StandIn, true, Max, true, false},
        Recipe{"contrastive", "Full, with an unweighted InfoNCE as the loss", StandIn, true, InfoNce, false,
               false},
        Recipe{"mean", "Full, with the mean over components", StandIn, true, Mean},
        Recipe{"min", "Full, with the easiest component", StandIn, true, Min},
        Recipe{"printed-sign", "Full, with the loss as the paper prints it", StandIn, true, Max, true, true,
               true},
        Recipe{"beside", "Beyond the paper: bridging, with a positive beside each anchor", Beside, false,
               Max},
        Recipe{.name = "agree",
               .summary = "Beyond the paper: bridging, and positives choose as their anchor does",
               .bridging = Max,
               .agrees = true},
        Recipe{.name = "swap",
               .summary = "Beyond the paper: beside, with other queries' verbs as further negatives",
               .positives = Beside,
               .bridging = Max,
               .swapsVerbs = true},
    };
    return all;
}

const Recipe& recipeNamed(std::string_view name) {
    std::vector<std::string> names;
    for (const Recipe& recipe : recipes()) {
        if (recipe.name == asciiLower(name)) {
            return recipe;
        }
        names.emplace_back(recipe.name);
    }
    throw Error("The recipe " + inQuotes(name), "there is none of that name",
                concat("Use ", joined(names, ", "), " or ", kBestRecipe));
}

} // namespace paralens
