#pragma once

#include "domain/variant.h"
#include "language/grammar/tagger.h"

namespace paralens {

struct Analysis {
    std::string text;
    Tokens tokens;
    /// The tokens that could stand for each component, the most central first.
    std::array<std::vector<int>, kComponents.size() + 1> places;

    const std::vector<int>& placesOf(Component component) const {
        return places.at(static_cast<std::size_t>(component));
    }
    Component componentAt(int index) const;
    /// Whether most of its words are known.
    bool isEnglish() const;
};

Analysis analyse(const std::string& text, TextRole role = TextRole::Caption);

} // namespace paralens
