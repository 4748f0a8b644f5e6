#include "domain/video.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class SamplingTest : public QObject {
    Q_OBJECT

    using Spans = std::vector<Span>;

private Q_SLOTS:
    void aShortRemainderJoinsTheLastBin() {
        QCOMPARE(Sampling{}.bins(2.4), (Spans{{0, 1}, {1, 2.4}}));
        QCOMPARE(Sampling{}.bins(2.6), (Spans{{0, 1}, {1, 2}, {2, 2.6}}));
        QCOMPARE(Sampling{0.5}.bins(4), (Spans{{0, 2}, {2, 4}}));
        QCOMPARE(Sampling{}.bins(0.03), (Spans{{0, 0.03}}));
    }

    void cutsAVideoIntoAFixedNumber() {
        const Sampling twelve{12, Sampling::Unit::PerVideo};
        for (const double duration : {0.033, 7.1, 720.0}) {
            const Spans bins = twelve.bins(duration);
            QCOMPARE(bins.size(), 12);
            QCOMPARE(bins[5].endSeconds, duration / 2);
            QCOMPARE(bins.back().endSeconds, duration);
        }
        QCOMPARE(twelve.describe(), "12 frames a video");
    }

    void comparesAndClipsSpans() {
        QCOMPARE(intersectionOverUnion({0, 4}, {2, 8}), 0.25);
        QCOMPARE(intersectionOverUnion({3, 3}, {3, 3}), 0.0);
        QCOMPARE(clippedTo({-1, 12}, 10), (Span{0, 10}));
    }
};

PARALENS_TEST(sampling, SamplingTest)

} // namespace paralens::test

#include "sampling_test.moc"
