#include "demo/detail/demo_json.h"

#include <cmath>

namespace paralens {
namespace {

template <class Range>
bool indexes(std::ptrdiff_t index, const Range& range) {
    return index >= 0 && index < std::ssize(range);
}

bool isSound(const Outcome& outcome, const ModelReport& report, const Query& query) {
    const std::optional<Grounding>& found = outcome.grounding;
    return (!found || (!found->ranked.empty() && found->frameLogits.size() == report.bins.size())) &&
           (!outcome.answer || *outcome.answer == kNoAnswer || indexes(*outcome.answer, query.options)) &&
           (outcome.optionLogits.empty() || outcome.optionLogits.size() == query.options.size());
}

bool isSound(const ModelReport& report, const ProbeResult& result) {
    const VariantSet& set = result.set;
    const auto isKept = [&](int index) { return indexes(index, set.variants) && set.variants[index].kept(); };
    const auto isSoundRow = [&](const BridgingBreakdown::Row& row) {
        return std::ranges::all_of(row.terms, isKept, &BridgingBreakdown::Term::negative);
    };
    return std::ssize(report.outcomes) == std::ranges::count_if(set.variants, &Variant::kept) &&
           std::ranges::all_of(report.outcomes,
                               [&](const auto& entry) {
                                   return isKept(entry.first) && isSound(entry.second, report, result.query);
                               }) &&
           report.attributes.logits.size() == set.attributes.size() &&
           std::ranges::all_of(report.attributes.chosen,
                               [&](int index) { return indexes(index, set.attributes); }) &&
           std::ranges::equal(report.bridging.rows, set.positives(), {}, &BridgingBreakdown::Row::positive) &&
           std::ranges::all_of(report.bridging.rows, isSoundRow);
}

bool isSound(const ProbeResult& result) {
    const std::vector<Variant>& variants = result.set.variants;
    for (int index = 0; index < std::ssize(variants); ++index) {
        const Variant& variant = variants[index];
        if ((variant.kind == VariantKind::Original) != (index == 0) || variant.parent >= index ||
            variant.text.size() > kMostVariantBytes ||
            (variant.kind == VariantKind::Negative && variant.parent < 0)) {
            return false;
        }
    }
    const Query& query = result.query;
    return !variants.empty() && variants.front().kept() && result.wordingSeen.size() == variants.size() &&
           result.video.hasPossibleLength() && result.video.id != 0 && query.videoId == result.video.id &&
           query.isPossible() &&
           std::ranges::all_of(result.outside, [&](int index) { return indexes(index, variants); }) &&
           result.base.outcomes.contains(result.focus) && isSound(result.base, result) &&
           (!result.enhanced || isSound(*result.enhanced, result));
}

bool isSound(const RobustnessTable& table) {
    if (std::ssize(table.rows) < (table.differences.empty() ? 1 : 2) ||
        !table.metrics.contains(Condition::Original)) {
        return false;
    }
    const auto has = [&](Condition condition) {
        return table.rows.front().find(condition, table.primaryMetric).has_value();
    };
    return has(Condition::Original) &&
           (!has(Condition::Rewritten) || (has(Condition::OriginalPaired) && has(Condition::Worst))) &&
           std::ranges::none_of(table.metrics, [](const auto& entry) { return entry.second.empty(); }) &&
           std::ranges::all_of(table.slices, [&](const Slice& slice) {
               return slice.byRow.size() == table.rows.size() && slice.byRow.front();
           });
}

} // namespace

bool isSound(const Demo& demo) {
    const auto isSoundSetup = [](const LiveSetup& live) {
        return live.isPortable() && live.trainings.size() <= 2 && live.index.sampling.isWithinLimits();
    };
    return !demo.casesIn(DemoCase::Role::Stop).empty() &&
           std::ranges::all_of(demo.cases, [](const DemoCase& each) { return isSound(each.result); }) &&
           (!demo.table || isSound(*demo.table)) && (!demo.live || isSoundSetup(*demo.live));
}

} // namespace paralens
