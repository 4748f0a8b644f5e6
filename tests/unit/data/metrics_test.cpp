#include "metrics/ranks.h"
#include "metrics/summary.h"
#include "support/registry.h"

#include <QTest>

#include <cmath>

namespace paralens::test {

class MetricsTest : public QObject {
    Q_OBJECT

    using Queries = std::vector<std::vector<Trial>>;

private Q_SLOTS:
    void tiesShareTheMeanOfTheirRanks() {
        QCOMPARE(rankOf(std::vector<float>{1, 2, 3}, 0), 3.0);
        QCOMPARE(rankOf(std::vector<float>{5, 5, 5}, 1), 2.0);
        QCOMPARE(rankOf(std::vector<float>{5, 1, 5}, 0), 1.5);
        QCOMPARE(rankOf(std::vector<float>{4}, 0), 1.0);
    }

    void aScoreThatIsNoNumberComesLast() { QCOMPARE(rankOf(std::vector<float>{NAN, 1, 2}, 0), 3.0); }

    void anIouAtTheThresholdIsAHit() {
        const Metrics metrics =
            summarize(Queries{{{.iou = 0.7 - 0.2}}, {{.iou = 0.3}}, {{.iou = 0.1}}, {{.iou = 0.9}}});
        QCOMPARE(metrics.size(), 4);
        QCOMPARE(metrics.at("R1@0.3"), 75.0);
        QCOMPARE(metrics.at("R1@0.5"), 50.0);
        QCOMPARE(metrics.at("R1@0.7"), 25.0);
        QCOMPARE(metrics.at("mIoU"), 45.0);
    }

    void summarizesRanks() {
        QCOMPARE(
            summarize(Queries{{{.rank = 1}}, {{.rank = 1.5}}, {{.rank = 7.5}}, {{.rank = 30}}}),
            (Metrics{{"t2v/R1", 25}, {"t2v/R5", 50}, {"t2v/R10", 75}, {"t2v/MnR", 10}, {"t2v/MdR", 4.5}}));
    }

    void averagesWithinAQueryFirst() {
        const Trial right{.correct = true};
        const Trial wrong{.correct = false};
        QCOMPARE(summarize(Queries{{right, wrong, wrong, wrong}, {right}, {}}),
                 (Metrics{{"accuracy", 62.5}}));
        QVERIFY(summarize({}).empty());
    }

    void theWorstCaseTakesTheWorstOfEachMeasure() {
        const Trial worst = worstOf(std::vector<Trial>{{0.2, 1, true}, {0.8, 9, true}, {0.5, 2, false}});
        QCOMPARE(worst.iou, 0.2);
        QCOMPARE(worst.rank, 9.0);
        QCOMPARE(worst.correct, false);
    }
};

PARALENS_TEST(metrics, MetricsTest)

} // namespace paralens::test

#include "metrics_test.moc"
