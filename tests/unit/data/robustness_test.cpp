#include "metrics/robustness.h"

#include "domain/random.h"
#include "metrics/blind.h"
#include "metrics/detail/resampler.h"
#include "metrics/ranks.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class RobustnessTest : public QObject {
    Q_OBJECT

    using Verdict = Difference::Verdict;

    /// Queries whose true span is the first 10 of 40 s.
    static std::vector<Query> moments(std::size_t count, std::size_t perVideo = 1) {
        std::vector<Query> queries;
        queries.reserve(count);
        for (std::size_t index = 0; index < count; ++index) {
            queries.push_back({.videoName = std::to_string(index / perVideo),
                               .text = "thing " + std::to_string(index),
                               .span = Span{0, 10},
                               .videoSeconds = 40});
        }
        return queries;
    }
    static TestSet withVariants(TestSet set,
                                const std::function<std::vector<Wording>(const Wording&)>& variantsOf) {
        for (const Wording& original : std::exchange(set.wordings, {})) {
            set.wordings.push_back(original);
            for (Wording variant : variantsOf(original)) {
                variant.query = original.query;
                set.wordings.push_back(variant);
            }
        }
        return set;
    }
    static Prediction spanThat(bool hits, double score = 0) {
        return {.missing = false, .score = score, .spans = {{hits ? Span{0, 10} : Span{20, 30}}}};
    }
    static Predictions hitting(std::size_t count, const std::function<bool(std::size_t)>& hits) {
        Predictions predictions;
        for (std::size_t index = 0; index < count; ++index) {
            predictions.byWording.push_back(spanThat(hits(index)));
        }
        return predictions;
    }
    static RobustnessTable tableOf(const TestSet& set, const std::vector<std::vector<Predictions>>& models,
                                   const Conventions& conventions = {}) {
        std::vector<Contender> contenders;
        contenders.reserve(models.size());
        for (const std::vector<Predictions>& seeds : models) {
            contenders.push_back({"model", false, seeds});
        }
        Progress progress;
        return robustnessTable(set, contenders, {conventions, 0, models.size() == 2}, progress);
    }
    static Estimate cell(const RobustnessTable& table, Condition condition,
                         const std::string& metric = "R1@0.5") {
        return table.rows[0].cells.at(condition).at(metric);
    }
    static double widthOf(const RobustnessTable& table) {
        const Interval interval = cell(table, Condition::Original).interval.value();
        return interval.high - interval.low;
    }
    static Difference primaryOf(const RobustnessTable& table) {
        return *std::ranges::find(table.differences, true, &Difference::isPrimary);
    }

private Q_SLOTS:
    void conditionsAverageWithinAQueryFirst() {
        const Wording rewrite{.kind = VariantKind::Positive};
        const Wording verb{.kind = VariantKind::Negative, .component = Component::Verb};
        const Wording object{.kind = VariantKind::Negative, .component = Component::Object};
        const std::vector<std::vector<Wording>> variants{
            {rewrite, rewrite, rewrite, rewrite, verb, object}, {rewrite, verb}, {}};
        const TestSet set =
            withVariants(originalsOf(moments(3)), [&](const Wording& own) { return variants[own.query]; });
        const RobustnessTable table = tableOf(set, {{{{spanThat(true, 5),
                                                       spanThat(true),
                                                       spanThat(false),
                                                       spanThat(false),
                                                       {},
                                                       spanThat(true, 4),
                                                       spanThat(true, 5),
                                                       spanThat(true, 5),
                                                       spanThat(true),
                                                       spanThat(true, 6),
                                                       spanThat(false)}}}});
        QCOMPARE(cell(table, Condition::Original).value, 200.0 / 3);
        QCOMPARE(cell(table, Condition::OriginalPaired).value, 100.0);
        QCOMPARE(cell(table, Condition::Rewritten).value, 62.5);
        QCOMPARE(cell(table, Condition::Rewritten).count, 2U);
        QCOMPARE(cell(table, Condition::Worst).value, 50.0);
        QCOMPARE(cell(table, Condition::Consistency, "span IoU").value, 62.5);
        QCOMPARE(cell(table, Condition::HardNegative, "accuracy").value, 37.5);
        QCOMPARE(cell(table, Condition::HardNegative, "accuracy/verb").value, 50.0);
        QCOMPARE(table.rows[0].missing, 1U);
        QVERIFY(!cell(table, Condition::Original).interval);
    }

    void conventionsMoveTheTruth() {
        const TestSet set = originalsOf({{.span = Span{0, 2}, .otherSpans = {{30, 70}}, .videoSeconds = 40}});
        const Predictions late{{{.missing = false, .spans = {{{30, 40}}}}}};
        const auto meanIou = [&](const Conventions& conventions) {
            return cell(tableOf(set, {{late}}, conventions), Condition::Original, "mIoU").value;
        };
        QCOMPARE(meanIou({}), 100.0);
        QCOMPARE(meanIou({.truth = Conventions::Truth::Raw}), 25.0);
        QCOMPARE(meanIou({.trueSpans = Conventions::TrueSpans::First}), 0.0);
    }

    void aConstantMatrixDoesNotScore() {
        const TestSet set = originalsOf({{.videoName = "a"}, {.videoName = "b"}, {.videoName = "c"}});
        Predictions predictions{std::vector<Prediction>(3)};
        addRanks(set, {3, std::vector<float>(9, 5)}, predictions);
        const RobustnessTable table = tableOf(set, {{predictions}});
        for (const std::string direction : {"t2v", "v2t"}) {
            QCOMPARE(cell(table, Condition::Original, direction + "/R1").value, 0.0);
            QCOMPARE(cell(table, Condition::Original, direction + "/MdR").value, 2.0);
        }
    }

    void videoToTextRewritesAllCaptionsAtOnce() {
        const TestSet set = withVariants(
            originalsOf({{.videoName = "a"}, {.videoName = "b"}}),
            [](const Wording&) { return std::vector<Wording>(2, {.kind = VariantKind::Positive}); });
        Predictions predictions{std::vector<Prediction>(6)};
        addRanks(set, {2, {9, 1, 9, 1, 2, 1, 1, 9, 1, 9, 3, 9}}, predictions);
        const RobustnessTable table = tableOf(set, {{predictions}});
        QCOMPARE(cell(table, Condition::Original, "v2t/R1").value, 100.0);
        QCOMPARE(cell(table, Condition::Rewritten, "v2t/R1").value, 75.0);
        QCOMPARE(cell(table, Condition::Worst, "v2t/MnR").value, 1.5);
    }

    void intervalsResampleVideosAndSeeds() {
        const Predictions half = hitting(400, [](std::size_t index) { return index / 4 % 2 == 0; });
        const double byQuery = widthOf(tableOf(originalsOf(moments(400)), {{half}}));
        QVERIFY(std::abs(byQuery - 2 * 1.96 * 2.5) < 0.7);
        // Four queries that agree on each video say no more than one.
        QVERIFY(std::abs(widthOf(tableOf(originalsOf(moments(400, 4)), {{half}})) - 2 * byQuery) < 2);
        const Predictions all = hitting(400, [](std::size_t) { return true; });
        QVERIFY(widthOf(tableOf(originalsOf(moments(400)), {{half, all}})) > 45);
    }

    void aMediansIntervalIsThatOfPlainResampling() {
        for (const std::size_t videos : {11, 150}) {
            const TestSet set = originalsOf(moments(3 * videos, 3));
            std::vector<double> values(3 * videos);
            Random random(videos);
            std::ranges::generate(values, [&] { return random.below(1000); });
            Random draws(stableHash("videos", 0));
            std::vector<double> medians(kResamples);
            for (double& median : medians) {
                std::vector<double> drawn;
                for (std::size_t draw = 0; draw < videos; ++draw) {
                    std::copy_n(&values[draws.below(2 * videos) / 2 * 3], 3, std::back_inserter(drawn));
                }
                std::ranges::sort(drawn);
                median = drawn[(drawn.size() - 1) / 2];
            }
            std::ranges::sort(medians);
            const Interval interval =
                Resampler(set, 0).estimate({Condition::Original, "t2v/MdR", {values}}).interval.value();
            QCOMPARE(interval.low, medians[kResamples / 40]);
            QCOMPARE(interval.high, medians[kResamples - 1 - kResamples / 40]);
        }
    }

    void aDifferenceIsPaired() {
        const TestSet set = originalsOf(moments(400));
        const Predictions base = hitting(400, [](std::size_t index) { return index % 2 == 0; });
        const auto flipping = [&](std::size_t fixed, std::size_t broken) {
            const Predictions changed = hitting(400, [=](std::size_t index) {
                return index % 2 == 0 ? index / 2 >= broken : index / 2 < fixed;
            });
            return primaryOf(tableOf(set, {{changed}, {base}}));
        };
        const Difference small = flipping(13, 1);
        QCOMPARE(small.estimate.value, 3.0);
        QCOMPARE(std::pair(small.fixed, small.broken), std::pair(13UL, 1UL));
        QCOMPARE(small.verdict, Verdict::Better);
        QCOMPARE(flipping(1, 13).verdict, Verdict::Worse);
        QCOMPARE(flipping(72, 60).verdict, Verdict::NotDistinguishable);
        QCOMPARE(flipping(4, 0).verdict, Verdict::NotDistinguishable); // a sign test gives 0.125
        QCOMPARE(flipping(0, 0).p, 1.0);
    }

    void equalModelsAreSeldomToldApart() {
        const TestSet set = originalsOf(moments(90, 3));
        const Resampler resampler(set, 0);
        Random random(2);
        int told = 0;
        for (int trial = 0; trial < 300; ++trial) {
            std::array<Measure, 2> measures;
            for (Measure& measure : measures) {
                std::vector<double>& values = measure.bySeed.emplace_back();
                while (values.size() < 90) {
                    values.resize(values.size() + 3, random.chance(0.4) ? 100 : 0);
                }
            }
            told +=
                resampler.difference(measures[0], measures[1]).verdict != Verdict::NotDistinguishable ? 1 : 0;
        }
        QVERIFY2(told <= 18, qPrintable(QString::number(told)));
    }

    void holmRaisesEachPByWhatIsLeft() {
        std::array<Difference, 3> all{{{.p = 0.04}, {.p = 0.01}, {.p = 0.03}}};
        correctByHolm({all.data(), &all[1], &all[2]});
        QCOMPARE(*all[1].p, 0.03);
        QCOMPARE(*all[2].p, 0.06);
        QCOMPARE(*all[0].p, 0.06);
        QCOMPARE(all[0].verdict, Verdict::NotDistinguishable);
    }

    void slicesSplitRewritesByType() {
        const TestSet set = withVariants(originalsOf(moments(20)), [](const Wording&) {
            return std::vector<Wording>{{.kind = VariantKind::Positive, .step = Step::Word},
                                        {.kind = VariantKind::Positive, .step = Step::Structure}};
        });
        const RobustnessTable table =
            tableOf(set, {{hitting(60, [](std::size_t) { return true; })},
                          {hitting(60, [](std::size_t index) { return index % 3 != 2; })}});
        QCOMPARE(table.slices.size(), 2U);
        QCOMPARE(table.slices[0].difference->verdict, Verdict::NotDistinguishable);
        QCOMPARE(table.slices[1].name, "structure");
        QCOMPARE(table.slices[1].difference->estimate.value, 100.0);
        QCOMPARE(table.slices[1].difference->verdict, Verdict::Better);
    }

    void blindRowsShowWhatWordsAloneGiveAway() {
        std::vector<Query> queries = moments(200);
        for (std::size_t index = 0; index < queries.size(); ++index) {
            queries[index].text += index % 4 == 0 ? " leaves" : " enters";
            queries[index].span = index % 4 == 0 ? Span{30, 40} : Span{0, 10};
        }
        const TestSet set = withVariants(originalsOf(queries), [](const Wording& original) {
            return std::vector<Wording>{{.text = "somebody moves", .kind = VariantKind::Positive},
                                        {.text = "never " + original.text, .kind = VariantKind::Negative}};
        });
        const RobustnessTable constant = tableOf(set, {{blindPredictions(set, {}, Blindness::ToQuery)}});
        QCOMPARE(cell(constant, Condition::Original).value, 75.0);
        QCOMPARE(cell(constant, Condition::Consistency, "span IoU").value, 100.0);
        QCOMPARE(cell(constant, Condition::HardNegative, "accuracy").value, 50.0);
        const RobustnessTable words = tableOf(set, {{blindPredictions(set, {}, Blindness::ToVideo)}});
        QCOMPARE(cell(words, Condition::Original).value, 100.0);
        QCOMPARE(cell(words, Condition::Rewritten).value, 75.0);
        QCOMPARE(cell(words, Condition::HardNegative, "accuracy").value, 100.0);
    }

    void blindRowsNeverLearnFromTheQueryTheyAnswer() {
        Random random(3);
        std::vector<Query> questions;
        for (int index = 0; index < 400; ++index) {
            const std::string own = std::to_string(index);
            questions.push_back({.videoName = own,
                                 .text = "q" + own,
                                 .options = {"a" + own, "b" + own},
                                 .answer = static_cast<int>(random.below(2))});
        }
        const TestSet set = originalsOf(questions);
        for (const Blindness blindness : kBlindnesses) {
            QVERIFY(
                cell(tableOf(set, {{blindPredictions(set, {}, blindness)}}), Condition::Original, "accuracy")
                    .value < 58);
        }
    }
};

PARALENS_TEST(robustness, RobustnessTest)

} // namespace paralens::test

#include "robustness_test.moc"
