#include "metrics/cases.h"

#include "domain/error.h"
#include "metrics/detail/slices.h"

#include <algorithm>
#include <cmath>

namespace paralens {
namespace {

std::vector<double> meanOverSeeds(const Measure& measure) {
    std::vector<double> means(measure.bySeed.front().size());
    for (std::size_t unit = 0; unit < means.size(); ++unit) {
        means[unit] = measure.meanAt(unit);
    }
    return means;
}

/// What one row contributes to a figure.
struct RowShares {
    std::vector<double> byUnit;    ///< for each query or, from video to text, each video
    std::vector<double> byWording; ///< empty from video to text
    std::vector<double> ofOriginal;
};

RowShares sharesOf(const TestSet& set, const Contender& contender, const Conventions& conventions,
                   const FigureKey& key, const std::optional<SliceRule>& slice) {
    const ModelMeasures measures(set, contender.seeds, conventions);
    const Measure* whole = measures.find(key.condition, key.metric);
    if (whole == nullptr) {
        throw Error("The table", "it has no such figure");
    }
    RowShares shares{
        meanOverSeeds(slice ? measures.meanWhere(key.condition, key.metric,
                                                 [&](std::size_t index) { return slice->wordings[index]; })
                            : *whole)};
    const Measure* original = measures.find(Condition::Original, key.metric);
    shares.ofOriginal = original != nullptr && key.condition < Condition::HardNegative
                            ? meanOverSeeds(*original)
                            : std::vector<double>(shares.byUnit.size());
    if (!whole->isByVideo()) {
        shares.byWording = meanOverSeeds(measures.byWording(key.condition, key.metric));
    }
    return shares;
}

std::optional<SliceRule> sliceOf(const TestSet& set, const Predictions& seenBy, const FigureKey& key) {
    if (key.family.empty()) {
        return std::nullopt;
    }
    for (SliceRule& rule : sliceRules(set, seenBy, key.condition)) {
        if (rule.family == key.family && rule.name == key.slice) {
            return std::move(rule);
        }
    }
    throw Error("The table", "it has no such figure");
}

} // namespace

FigureKey primaryFigureOf(const RobustnessTable& table) {
    const bool hasRewrites = table.rows.front().find(Condition::Rewritten, table.primaryMetric).has_value();
    return {0, hasRewrites ? Condition::Rewritten : Condition::Original, table.primaryMetric,
            !table.differences.empty()};
}

std::vector<Case> casesOf(const TestSet& set, std::span<const Contender> contenders,
                          const Conventions& conventions, const FigureKey& key) {
    const std::optional<SliceRule> slice = sliceOf(set, contenders.front().seeds.front(), key);
    const RowShares own = sharesOf(set, contenders[key.row], conventions, key, slice);
    const std::optional<RowShares> base =
        key.isDifference ? std::optional(sharesOf(set, contenders[1], conventions, key, slice))
                         : std::nullopt;
    const double sign = isRankMetric(key.metric) ? -1 : 1;
    // Rounded, so that sums in another order are no difference.
    const auto meritAt = [&](std::vector<double> RowShares::* values, std::size_t index) {
        return std::round(1e6 * sign * ((own.*values)[index] - (base ? (*base.*values)[index] : 0))) / 1e6;
    };
    const std::vector<std::size_t> offsets = set.wordingOffsets();
    const std::vector<std::size_t> firstQueries = set.firstQueries();
    std::vector<std::tuple<double, double, std::size_t>> order;
    for (std::size_t unit = 0; unit < own.byUnit.size(); ++unit) {
        if (const double merit = meritAt(&RowShares::byUnit, unit); !std::isnan(merit)) {
            order.emplace_back(merit, -sign * own.ofOriginal[unit], unit);
        }
    }
    std::ranges::sort(order);

    std::vector<Case> cases;
    cases.reserve(order.size());
    for (const auto& [merit, ofOriginal, unit] : order) {
        const std::size_t query = own.byWording.empty() ? firstQueries[unit] : unit;
        std::size_t worst = offsets[query];
        double lowest = HUGE_VAL;
        for (std::size_t index = worst; index < offsets[query + 1] && !own.byWording.empty(); ++index) {
            if (const double each = meritAt(&RowShares::byWording, index);
                each < lowest && (!slice || slice->wordings[index])) {
                lowest = each;
                worst = index;
            }
        }
        cases.push_back({set.queries[query].id, set.queries[query].text, set.wordings[worst],
                         own.byUnit[unit], base ? std::optional(base->byUnit[unit]) : std::nullopt, merit});
    }
    return cases;
}

CaseStanding standingOf(const Case& own, std::span<const Case> cases) {
    const auto equals = std::ranges::equal_range(cases, own.merit, {}, &Case::merit);
    return {static_cast<std::size_t>(equals.begin() - cases.begin()), equals.size(),
            static_cast<std::size_t>(cases.end() - equals.end())};
}

} // namespace paralens
