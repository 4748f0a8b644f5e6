#include "metrics/robustness.h"

#include "domain/error.h"
#include "domain/text.h"
#include "metrics/detail/parallel.h"
#include "metrics/detail/resampler.h"
#include "metrics/detail/slices.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace paralens {
namespace {

/// Of the task that most queries set.
std::string primaryMetricOf(const TestSet& set, const Conventions& conventions) {
    std::map<Task, int> counts;
    for (const Query& query : set.queries) {
        ++counts[query.task()];
    }
    const Task task =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    const double threshold =
        std::ranges::min(conventions.thresholds, {}, [](double each) { return std::abs(each - 0.5); });
    return task == Task::Grounding   ? concat('R', std::ranges::min(conventions.depths), '@', threshold)
           : task == Task::Retrieval ? "t2v/R1"
                                     : "accuracy";
}

/// The set's variants of one kind.
struct KindTally {
    std::size_t queries = 0;
    std::size_t total = 0;
    std::size_t fewest = 0; ///< in a query that has any
    std::size_t most = 0;
    bool allOutside = true;
};

KindTally tallyOf(const TestSet& set, VariantKind kind) {
    KindTally tally;
    std::vector<std::size_t> counts(set.queries.size());
    for (const Wording& wording : set.wordings) {
        if (wording.kind == kind) {
            ++counts[wording.query];
            ++tally.total;
            tally.allOutside = tally.allOutside && wording.isOutside;
        }
    }
    std::erase(counts, 0);
    if (tally.queries = counts.size(); tally.queries > 0) {
        tally.fewest = std::ranges::min(counts);
        tally.most = std::ranges::max(counts);
    }
    return tally;
}

void describeSet(const TestSet& set, RobustnessTable& table) {
    const KindTally rewrites = tallyOf(set, VariantKind::Positive);
    const KindTally negatives = tallyOf(set, VariantKind::Negative);
    table.queries = set.queries.size();
    table.videos = set.videoCount();
    table.queriesWithRewrites = rewrites.queries;
    table.queriesWithNegatives = negatives.queries;
    if (rewrites.queries > 0) {
        const double mean = static_cast<double>(rewrites.total) / static_cast<double>(rewrites.queries);
        table.notes.push_back(
            concat("The worst case is over the original and ",
                   rewrites.fewest == rewrites.most
                       ? concat(rewrites.most, rewrites.most == 1 ? " rewrite" : " rewrites")
                       : concat(rewrites.fewest, " to ", rewrites.most, " rewrites (", fixed(mean, 1),
                                " on average)"),
                   ". Queries dropped from the rewritten conditions for lack of a rewrite: ",
                   table.queries - rewrites.queries, '.'));
    }
    if (!rewrites.allOutside) {
        table.notes.emplace_back(
            "Rewrites come from the generators that training uses, which favours a model trained on them.");
    }
    if (!negatives.allOutside) {
        table.notes.emplace_back(
            "Negatives are made as in training, so their figure should not be a headline.");
    }
    table.notes.push_back(
        table.videos < kFewestVideos
            ? concat("With fewer than ", kFewestVideos, " videos there are no intervals and no verdicts.")
            : concat("Intervals are 95%, from ", kResamples, " resamples of videos and seeds."));
}

/// A note that holds for only some seeds says which.
void addNotesOf(const Contender& contender, std::vector<std::string>& notes) {
    for (std::size_t seed = 0; seed < contender.seeds.size(); ++seed) {
        for (const std::string& note : contender.seeds[seed].notes) {
            const bool isOfAll = std::ranges::all_of(contender.seeds, [&](const Predictions& each) {
                return std::ranges::count(each.notes, note) > 0;
            });
            if (!isOfAll || seed == 0) {
                notes.push_back(
                    concat(contender.name, isOfAll ? "" : concat(", seed ", seed + 1), ": ", note));
            }
        }
    }
}

RobustnessRow rowOf(const Contender& contender, const ModelMeasures& measures, const Resampler& resampler) {
    RobustnessRow row{contender.name, contender.isBlind, contender.seeds.size()};
    for (const Predictions& seed : contender.seeds) {
        row.missing += std::ranges::count_if(seed.byWording, &Prediction::missing);
    }
    const std::vector<Measure>& all = measures.all();
    std::vector<Estimate> estimates(all.size());
    inParallel(all.size(), [&](std::size_t index) { estimates[index] = resampler.estimate(all[index]); });
    for (std::size_t index = 0; index < all.size(); ++index) {
        row.cells[all[index].condition][all[index].metric] = estimates[index];
    }
    return row;
}

std::vector<Difference> differencesOf(const ModelMeasures& own, const ModelMeasures& base,
                                      const Resampler& resampler) {
    std::vector<Difference> differences;
    for (const Measure& first : own.all()) {
        if (const Measure* second = base.find(first.condition, first.metric)) {
            differences.push_back(resampler.difference(first, *second));
        }
    }
    return differences;
}

void addSlices(RobustnessTable& table, std::span<const SliceRule> rules,
               std::span<const ModelMeasures> measures, const Resampler& resampler, bool compares) {
    for (const SliceRule& rule : rules) {
        Slice slice{rule.family, rule.name, rule.condition,
                    rule.condition == Condition::HardNegative ? "accuracy" : table.primaryMetric};
        std::vector<Measure> byRow;
        for (const ModelMeasures& own : measures) {
            const Measure& measure = byRow.emplace_back(own.meanWhere(
                rule.condition, slice.metric, [&](std::size_t index) { return rule.wordings[index]; }));
            slice.byRow.push_back(measure.hasValues() ? std::optional(resampler.estimate(measure))
                                                      : std::nullopt);
        }
        if (compares && slice.byRow[0] && slice.byRow[1]) {
            slice.difference = resampler.difference(byRow[0], byRow[1]);
        }
        if (slice.byRow.front()) {
            table.slices.push_back(std::move(slice));
        }
    }
    std::vector<Difference*> family;
    for (Slice& slice : table.slices) {
        if (slice.difference) {
            family.push_back(&*slice.difference);
        }
    }
    correctByHolm(family);
}

} // namespace

double primaryFigure(const TestSet& set, const Predictions& predictions) {
    const ModelMeasures measures(set, {&predictions, 1}, {});
    std::vector<double> values = measures.find(Condition::Original, primaryMetricOf(set, {}))->bySeed.front();
    std::erase_if(values, [](double value) { return std::isnan(value); });
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

RobustnessTable robustnessTable(const TestSet& set, std::span<const Contender> contenders,
                                const TableSettings& settings, Progress& progress) {
    const Conventions& conventions = settings.conventions;
    if (conventions.thresholds.empty() || conventions.depths.empty() ||
        std::ranges::min(conventions.depths) < 1) {
        throw Error("The conventions", "they need a threshold, and a depth of 1 or more");
    }
    std::set<Task> tasks;
    std::ranges::transform(set.queries, std::inserter(tasks, tasks.end()), &Query::task);
    RobustnessTable table{.conventions = settings.conventions.describe(tasks),
                          .primaryMetric = primaryMetricOf(set, settings.conventions)};
    describeSet(set, table);

    std::future drawing = std::async(std::launch::async, [&] { return Resampler(set, settings.seed); });
    std::vector<ModelMeasures> measures;
    measures.reserve(contenders.size());
    for (const Contender& contender : contenders) {
        progress.throwIfCancelled();
        measures.emplace_back(set, contender.seeds, settings.conventions);
    }
    const Resampler resampler = drawing.get();
    for (const Contender& contender : contenders) {
        progress.report("Resampling", static_cast<double>(table.rows.size()),
                        static_cast<double>(contenders.size()));
        const ModelMeasures& own = measures[table.rows.size()];
        table.rows.push_back(rowOf(contender, own, resampler));
        addNotesOf(contender, table.notes);
        for (const Measure& measure : own.all()) {
            if (auto& names = table.metrics[measure.condition];
                std::ranges::count(names, measure.metric) == 0) {
                names.push_back(measure.metric);
            }
        }
    }

    const Condition primary = measures.front().find(Condition::Rewritten, table.primaryMetric) != nullptr
                                  ? Condition::Rewritten
                                  : Condition::Original;
    for (std::size_t row = 0; settings.compares && row < contenders.size(); ++row) {
        if (row == 0 || contenders[row].sharesBase) {
            (row == 0 ? table.differences : table.rows[row].differences) =
                differencesOf(measures[row], measures[1], resampler);
        }
    }
    for (Difference& difference : table.differences) {
        difference.isPrimary = difference.condition == primary && difference.metric == table.primaryMetric;
    }
    progress.throwIfCancelled();
    addSlices(table, sliceRules(set, contenders.front().seeds.front(), primary), measures, resampler,
              settings.compares);
    return table;
}

} // namespace paralens
