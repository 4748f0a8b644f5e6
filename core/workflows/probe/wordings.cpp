#include "workflows/probe/wordings.h"

#include <cmath>

namespace paralens {

std::vector<std::string> tagsOf(const VariantSet& set) {
    std::vector<std::string> tags;
    int positives = 0;
    int negatives = 0;
    std::map<Component, int> numbers;
    for (const Variant& variant : set.variants) {
        std::string tag;
        if (variant.kind == VariantKind::Original) {
            tag = "Q";
        } else if (variant.kept() && variant.kind == VariantKind::Positive) {
            tag = 'P' + std::to_string(++positives);
        } else if (variant.kept()) {
            const bool isNew = variant.parent == 0 || !numbers.contains(variant.component);
            const int number = isNew ? ++negatives : numbers[variant.component];
            numbers.emplace(variant.component, number);
            tag = 'N' + std::to_string(number);
            tag += variant.parent > 0 ? "·" + tags[variant.parent] : "";
        }
        tags.push_back(std::move(tag));
    }
    return tags;
}

std::vector<int> mainWordingsOf(const ProbeResult& result, const std::function<bool(int)>& isWanted) {
    std::vector<int> wordings = result.set.positives();
    for (const auto& [index, outcome] : result.base.outcomes) {
        const Variant& variant = result.set.variants[index];
        if (variant.kind == VariantKind::Negative &&
            (variant.parent == 0 || (isWanted ? isWanted(index) : index == result.focus))) {
            wordings.push_back(index);
        }
    }
    return wordings;
}

std::pair<float, float> logitRangeOf(const ProbeResult& result, std::span<const int> wordings) {
    float lowest = HUGE_VALF;
    float highest = -HUGE_VALF;
    for (const ModelReport* report : {&result.base, result.enhanced ? &*result.enhanced : &result.base}) {
        for (const int variant : wordings) {
            if (const auto& found = report->outcomes.at(variant).grounding;
                found && !found->frameLogits.empty()) {
                lowest = std::min(lowest, std::ranges::min(found->frameLogits));
                highest = std::max(highest, std::ranges::max(found->frameLogits));
            }
        }
    }
    return {lowest, std::max(highest, lowest + 1)};
}

} // namespace paralens
