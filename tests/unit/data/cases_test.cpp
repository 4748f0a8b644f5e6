#include "metrics/cases.h"

#include "domain/random.h"
#include "domain/text.h"
#include "metrics/ranks.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class CasesTest : public QObject {
    Q_OBJECT

    static TestSet randomSet(Task task, Random& random) {
        std::vector<Query> queries(30);
        for (std::size_t index = 0; Query & query : queries) {
            const auto start = static_cast<double>(random.below(30));
            query = {concat(index), concat(index / 2), 0,
                     joined(std::vector<std::string>(1 + random.below(6), "word"), " "), "test"};
            query.videoSeconds = 40;
            query.span = task == Task::Grounding ? std::optional(Span{start, start + 10}) : std::nullopt;
            query.options = task == Task::Answering ? std::vector<std::string>{"x", "y"} : query.options;
            query.answer = task == Task::Answering ? 0 : -1;
            query.type = index++ % 3 == 0 ? "why" : "how";
        }
        TestSet set = originalsOf(queries);
        for (const Wording& original : std::exchange(set.wordings, {})) {
            set.wordings.push_back(original);
            for (std::size_t left = random.below(4); left > 0; --left) {
                set.wordings.push_back({original.query, 0, concat('p', left), VariantKind::Positive,
                                        left == 1 ? Step::Word : Step::Structure});
            }
            for (std::size_t left = random.below(3); left > 0; --left) {
                set.wordings.push_back(
                    {original.query, 0, "n", VariantKind::Negative, Step::Word, kComponents[left]});
            }
        }
        return set;
    }

    static Predictions randomPredictions(const TestSet& set, Random& random) {
        Predictions predictions;
        for (const Wording& wording : set.wordings) {
            const double start =
                set.queries[wording.query].span.value_or(Span()).startSeconds + 8 * random.uniform();
            predictions.byWording.push_back({.missing = false,
                                             .score = random.uniform(),
                                             .spans = {{{start, start + 10}}},
                                             .answer = static_cast<int>(random.below(2))});
        }
        if (const std::size_t captions = captionsOf(set).size(); captions > 0) {
            Matrix scores{set.videoCount(), std::vector<float>(captions * set.videoCount())};
            std::ranges::generate(scores.values, [&] { return static_cast<float>(random.uniform()); });
            addRanks(set, scores, predictions);
        }
        return predictions;
    }

    static void check(const std::vector<Case>& cases, const Estimate& estimate, const FigureKey& key) {
        QCOMPARE(cases.size(), estimate.count);
        QVERIFY(std::ranges::is_sorted(cases, {}, &Case::merit));
        double sum = 0;
        for (const Case& each : cases) {
            sum += each.value - each.ofBase.value_or(0);
            QCOMPARE(each.wording.kind == VariantKind::Negative, key.condition == Condition::HardNegative);
        }
        QVERIFY2(key.metric.ends_with("MdR") ||
                     std::abs(sum / static_cast<double>(cases.size()) - estimate.value) < 1e-6,
                 key.metric.c_str());
    }

private Q_SLOTS:
    void everyFigureIsTheMeanOfItsCases() {
        Random random(8);
        for (const Task task : {Task::Grounding, Task::Retrieval, Task::Answering}) {
            const TestSet set = randomSet(task, random);
            const std::vector<Contender> rows{
                {"a", false, {randomPredictions(set, random), randomPredictions(set, random)}},
                {"b", false, {randomPredictions(set, random)}}};
            Progress progress;
            const RobustnessTable table = robustnessTable(set, rows, {.compares = true}, progress);
            const auto checkKey = [&](const FigureKey& key, const Estimate& estimate) {
                std::vector<Case> cases = casesOf(set, rows, {}, key);
                check(cases, estimate, key);
                return cases;
            };
            for (const auto& [condition, cells] : table.rows[1].cells) {
                for (const auto& [metric, estimate] : cells) {
                    checkKey({1, condition, metric}, estimate);
                }
            }
            for (const Difference& each : table.differences) {
                const std::vector<Case> cases =
                    checkKey({0, each.condition, each.metric, true}, each.estimate);
                QCOMPARE(standingOf({.merit = 0}, cases).worse, each.broken);
                QCOMPARE(standingOf({.merit = 0}, cases).better, each.fixed);
            }
            QVERIFY(table.slices.size() >= 4);
            for (const Slice& slice : table.slices) {
                checkKey({1, slice.condition, slice.metric, false, slice.family, slice.name},
                         *slice.byRow[1]);
                for (const Case& each :
                     checkKey({0, slice.condition, slice.metric, true, slice.family, slice.name},
                              slice.difference->estimate)) {
                    QVERIFY(slice.family != "rewrite type" || nameOf(each.wording.step) == slice.name);
                }
            }
        }
    }

    void amongEqualsTheOneThatWordingBrokeComesFirst() {
        TestSet set = originalsOf(
            {{"never", "v", 0, "a", "test", Span{0, 10}}, {"fragile", "v", 0, "b", "test", Span{0, 10}}});
        set.wordings = {set.wordings[0],
                        {0, 0, "a1", VariantKind::Positive},
                        set.wordings[1],
                        {1, 0, "b1", VariantKind::Positive},
                        {1, 0, "b2", VariantKind::Positive}};
        Predictions predictions;
        for (const bool hits : {false, false, true, true, false}) {
            predictions.byWording.push_back(
                {.missing = false, .spans = {{hits ? Span{0, 10} : Span{20, 30}}}});
        }
        const std::vector<Case> cases = casesOf(set, std::vector<Contender>{{"a", false, {predictions}}}, {},
                                                {0, Condition::Worst, "R1@0.5"});
        QCOMPARE(cases.at(0).queryId, "fragile");
        QCOMPARE(cases.at(0).wording.text, "b2");
        QVERIFY(standingOf(cases[0], cases) == (CaseStanding{0, 2, 0}));
    }
};

PARALENS_TEST(cases, CasesTest)

} // namespace paralens::test

#include "cases_test.moc"
