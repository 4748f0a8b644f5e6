#pragma once

#include <string>

namespace paralens {

/// A model as users name it: "siglip:full", or "mine" for whichever of its recipes is the default.
struct ModelName {
    std::string model;
    std::string recipe;

    /// A `recipe` that is given takes the place of the one in `text`.
    static ModelName parse(const std::string& text, const std::string& recipe = {}) {
        const std::size_t colon = text.find(':');
        return {text.substr(0, colon),
                colon == std::string::npos || !recipe.empty() ? recipe : text.substr(colon + 1)};
    }
    std::string label() const { return recipe.empty() ? model : model + " (" + recipe + ")"; }
    auto operator<=>(const ModelName&) const = default;
};

} // namespace paralens
