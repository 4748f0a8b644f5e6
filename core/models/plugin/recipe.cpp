#include "models/plugin/recipe.h"

#include "domain/error.h"
#include "domain/text.h"

#include <array>

namespace paralens {

std::span<const Recipe> recipes() {
    static constexpr std::array all{kBaseRecipe, Recipe{"augment", true}, Recipe{"full", true, true, true}};
    return all;
}

const Recipe& recipeNamed(std::string_view name) {
    std::vector<std::string> names;
    for (const Recipe& recipe : recipes()) {
        if (recipe.name == (name == "best" ? "full" : name)) {
            return recipe;
        }
        names.emplace_back(recipe.name);
    }
    throw Error("Recipe " + inQuotes(name), "there is none of that name",
                "Use " + joined(names, ", ") + " or best");
}

} // namespace paralens
