#include "domain/variant.h"

#include "domain/text.h"

#include <algorithm>
#include <set>

namespace paralens {

std::string_view nameOf(VariantKind kind) {
    constexpr std::array names{"original", "positive", "negative"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view nameOf(Step step) {
    constexpr std::array names{"", "word", "structure"};
    return names.at(static_cast<std::size_t>(step));
}

std::string_view nameOf(Component component) {
    constexpr std::array names{"", "subject", "verb", "object", "modifier", "preposition"};
    return names.at(static_cast<std::size_t>(component));
}

std::vector<int> VariantSet::positives() const {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(variants); ++index) {
        if (variants[index].kind != VariantKind::Negative && variants[index].kept()) {
            indices.push_back(index);
        }
    }
    return indices;
}

std::vector<int> VariantSet::negativesOf(int positive) const {
    std::vector<int> indices;
    for (const Component component : kComponents) {
        const auto madeFrom = [&](int parent) {
            return std::ranges::find_if(variants, [&](const Variant& variant) {
                return variant.kind == VariantKind::Negative && variant.kept() &&
                       variant.component == component && variant.parent == parent;
            });
        };
        auto found = madeFrom(negativesAreAnswers ? 0 : positive);
        // Where a word step changed this very word, changing it again gives the anchor's own negative.
        if (found == variants.end() && !variants.empty() && variants[positive].component == component) {
            found = madeFrom(0);
        }
        if (found != variants.end()) {
            indices.push_back(static_cast<int>(found - variants.begin()));
        }
    }
    return indices;
}

void VariantSet::rejectNegativesAmong(const std::vector<std::string>& trueTexts) {
    std::set<std::string> keys;
    for (const std::string& text : trueTexts) {
        keys.insert(wordingKey(text));
    }
    // Every form of a component's negative makes the same change, so they stand or fall together.
    std::set<Component> untrue;
    for (const Variant& variant : variants) {
        if (variant.kind == VariantKind::Negative && variant.kept() &&
            keys.contains(wordingKey(variant.text))) {
            untrue.insert(variant.component);
        }
    }
    for (Variant& variant : variants) {
        if (variant.kind == VariantKind::Negative && variant.kept() && untrue.contains(variant.component)) {
            variant.rejection = "another query says this of the same moment";
        }
    }
}

} // namespace paralens
