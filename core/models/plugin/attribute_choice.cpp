#include "models/plugin/attribute_choice.h"

namespace paralens {

AttributeChoice chooseAttributes(const ClaimScorer& score, const std::optional<Span>& span,
                                 const std::vector<Attribute>& attributes) {
    std::vector<Claim> claims;
    std::vector<int> kept;
    for (int index = 0; index < std::ssize(attributes); ++index) {
        if (attributes[index].kept()) {
            claims.push_back({attributes[index].text, {span}});
            kept.push_back(index);
        }
    }
    const std::vector<double> logits = score(claims);
    AttributeChoice choice{std::vector<std::optional<double>>(attributes.size())};
    for (std::size_t position = 0; position < kept.size(); ++position) {
        const int index = kept[position];
        const int cluster = attributes[index].cluster;
        choice.logits[index] = logits[position];
        choice.chosen.resize(std::max<std::size_t>(choice.chosen.size(), cluster + 1), -1);
        if (choice.chosen[cluster] < 0 || choice.logits[index] > choice.logits[choice.chosen[cluster]]) {
            choice.chosen[cluster] = index;
        }
    }
    std::erase(choice.chosen, -1);
    return choice;
}

} // namespace paralens
