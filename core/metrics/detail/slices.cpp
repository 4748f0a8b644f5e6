#include "metrics/detail/slices.h"

#include "domain/text.h"

#include <algorithm>

namespace paralens {
namespace {

constexpr std::size_t kMostSlicesInAFamily = 30;

/// A slice's name, after a number that puts it in order. An empty name belongs to no slice.
using SliceLabel = std::pair<int, std::string>;

/// Thirds of the queries, by their number of words.
std::vector<SliceLabel> lengthLabels(const TestSet& set) {
    std::vector<std::size_t> lengths;
    lengths.reserve(set.queries.size());
    for (const Query& query : set.queries) {
        lengths.push_back(splitWords(query.text).size());
    }
    std::vector<std::size_t> sorted = lengths;
    std::ranges::sort(sorted);
    const std::size_t low = sorted[sorted.size() / 3];
    const std::size_t high = sorted[sorted.size() * 2 / 3];
    const std::array names{concat("up to ", low, " words"),
                           low + 1 == high ? concat(high, " words") : concat(low + 1, " to ", high, " words"),
                           concat("over ", high, " words")};
    std::vector<SliceLabel> labels;
    for (const std::size_t length : lengths) {
        const int third = length <= low ? 0 : length <= high ? 1 : 2;
        labels.emplace_back(third, names[third]);
    }
    return labels;
}

SliceLabel positionLabel(const Query& query) {
    if (query.task() != Task::Grounding || query.videoSeconds <= 0) {
        return {};
    }
    const double third = std::clamp(3 * query.span->middleSeconds() / query.videoSeconds, 0.0, 2.0);
    constexpr std::array names{"first third", "middle third", "last third"};
    return {static_cast<int>(third), names[static_cast<int>(third)]};
}

} // namespace

std::vector<SliceRule> sliceRules(const TestSet& set, const Predictions& seenBy, Condition condition) {
    std::vector<SliceRule> rules;
    const auto addFamily = [&](const char* family, Condition under, const auto& labelOf) {
        const VariantKind kind = under == Condition::HardNegative ? VariantKind::Negative
                                 : under == Condition::Rewritten  ? VariantKind::Positive
                                                                  : VariantKind::Original;
        std::map<SliceLabel, std::vector<std::size_t>> members;
        for (std::size_t index = 0; index < set.wordings.size(); ++index) {
            if (set.wordings[index].kind != kind) {
                continue;
            }
            if (const SliceLabel label = labelOf(set.wordings[index], index); !label.second.empty()) {
                members[label].push_back(index);
            }
        }
        if (members.size() < 2 || members.size() > kMostSlicesInAFamily) {
            return;
        }
        for (const auto& [label, indices] : members) {
            rules.push_back({family, label.second, under, std::vector<bool>(set.wordings.size())});
            for (const std::size_t index : indices) {
                rules.back().wordings[index] = true;
            }
        }
    };
    addFamily("rewrite type", Condition::Rewritten, [](const Wording& wording, std::size_t) {
        return SliceLabel(static_cast<int>(wording.step), nameOf(wording.step));
    });
    addFamily("generator", Condition::Rewritten,
              [](const Wording& wording, std::size_t) { return SliceLabel(0, wording.generator); });
    addFamily("changed component", Condition::HardNegative, [](const Wording& wording, std::size_t) {
        return SliceLabel(static_cast<int>(wording.component), nameOf(wording.component));
    });
    addFamily("length", condition, [labels = lengthLabels(set)](const Wording& wording, std::size_t) {
        return labels[wording.query];
    });
    addFamily("span position", condition,
              [&](const Wording& wording, std::size_t) { return positionLabel(set.queries[wording.query]); });
    addFamily("question type", condition, [&](const Wording& wording, std::size_t) {
        return SliceLabel(0, set.queries[wording.query].type);
    });
    addFamily("wording", condition, [&](const Wording&, std::size_t index) {
        return SliceLabel(0, seenBy.byWording[index].seenInTraining ? "seen in training" : "unseen");
    });
    return rules;
}

} // namespace paralens
