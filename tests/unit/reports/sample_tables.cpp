#include "sample_tables.h"

#include "domain/text.h"

namespace paralens::test {
namespace {

Estimate around(double value, std::size_t count) {
    return {value, Interval{value - 1.8, value + 2.1}, count};
}

Difference sampleDifference(Condition condition, const std::string& metric, double value, std::size_t count) {
    using enum Difference::Verdict;
    const auto verdict = value > 1.8 ? Better : value < -2.1 ? Worse : NotDistinguishable;
    return {condition, metric, around(value, count), verdict == NotDistinguishable ? 0.25 : 0.0004, verdict,
            412,       298};
}

void addSampleCondition(RobustnessTable& table, Condition condition, const std::vector<std::string>& metrics,
                        const std::vector<double>& byRow, std::size_t count) {
    table.metrics[condition] = metrics;
    for (std::size_t index = 0; index < metrics.size(); ++index) {
        const std::string& metric = metrics[index];
        const double factor = metric == table.primaryMetric || metric == "accuracy" ? 1 : 1 - 0.04 * index;
        for (std::size_t row = 0; row < byRow.size(); ++row) {
            table.rows[row].cells[condition][metric] = around(byRow[row] * factor, count);
        }
        table.differences.push_back(
            sampleDifference(condition, metric, (byRow[0] - byRow[1]) * factor, count));
        table.differences.back().isPrimary =
            condition == Condition::Rewritten && metric == table.primaryMetric;
    }
}

} // namespace

RobustnessTable fullTable() {
    RobustnessTable table{
        .title = "Kitchen clips, test set outside-1",
        .conventions = "iou=at-least (a hit is IoU >= the threshold); a missing prediction is a miss",
        .primaryMetric = "R1@0.5",
        .queries = 3720,
        .videos = 1334,
        .queriesWithRewrites = 3500,
        .queriesWithNegatives = 3100,
        .rows = {{"enhanced", false, 3},
                 {"base", false, 3, 17},
                 {"untrained"},
                 {"constant span", true},
                 {"video-blind", true}},
        .notes = {"Intervals are 95%, from 2000 resamples of videos and seeds.",
                  "Negatives are made as in training, so their figure should not be a headline."}};
    const std::vector<std::string> recalls{"R1@0.3", "R1@0.5", "R1@0.7", "R5@0.3",
                                           "R5@0.5", "R5@0.7", "mIoU",   "mAP"};
    addSampleCondition(table, Condition::Original, recalls, {39, 41.75, 23.7, 30.7, 36.5}, 3720);
    addSampleCondition(table, Condition::OriginalPaired, recalls, {39.4, 41.9, 23.5, 30.9, 36.2}, 3500);
    addSampleCondition(table, Condition::Rewritten, recalls, {38.9, 36.6, 21.2, 30.9, 31.4}, 3500);
    addSampleCondition(table, Condition::Worst, recalls, {29, 24.5, 11.8, 30.9, 22.3}, 3500);
    addSampleCondition(table, Condition::HardNegative,
                       {"accuracy", "accuracy/subject", "accuracy/verb", "accuracy/object",
                        "accuracy/modifier", "accuracy/preposition"},
                       {78.7, 68.2, 61.2, 50}, 3100);
    addSampleCondition(table, Condition::Consistency, {"span IoU"}, {81, 80.98, 66, 97, 72}, 3500);
    for (int index = 0; index < 25; ++index) {
        const double value = 30 + index * 0.3;
        table.slices.push_back(
            {concat("family ", index / 5),
             concat("up to ", index, " words"),
             Condition::Rewritten,
             "R1@0.5",
             {around(value, 700), around(33, 700), around(20, 700), around(31, 700), std::nullopt},
             sampleDifference(Condition::Rewritten, "R1@0.5", value - 33, 700)});
    }
    return table;
}

RobustnessTable bareTable() {
    return {
        .title = "Two clips",
        .conventions = "ties=average",
        .primaryMetric = "t2v/R1",
        .metrics = {{Condition::Original, {"t2v/R1", "t2v/MnR"}}},
        .queries = 2,
        .videos = 2,
        .rows = {{.name = "mine",
                  .cells = {{Condition::Original, {{"t2v/R1", {100, {}, 2}}, {"t2v/MnR", {1, {}, 2}}}}}}}};
}

RobustnessTable tableNamed(const std::string& name) {
    RobustnessTable table = fullTable();
    table.title = table.conventions = table.notes[0] = table.rows[0].name = name;
    table.slices[1].name = table.slices[24].family = name;
    return table;
}

} // namespace paralens::test
