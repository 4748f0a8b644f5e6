#include "models/grounding/span_finder.h"

#include "domain/video.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class SpanFinderTest : public QObject {
    Q_OBJECT

    static Span spanIn(const std::vector<float>& scores) {
        return findSpan(scores, Sampling().bins(static_cast<double>(scores.size())));
    }

private Q_SLOTS:
    void findsAPlateauAtAnyLevel() {
        QCOMPARE(spanIn({0, 0, 1, 1, 0, 0}), (Span{2, 4}));
        QCOMPARE(spanIn({-9, -9, -8.99F, -8.99F, -9, -9}), (Span{2, 4}));
        QCOMPARE(spanIn({1, 1, 1, 1, 0, 0}), (Span{0, 4}));
        QCOMPARE(spanIn({0, 0, 0, 1}), (Span{3, 4}));
    }

    void bridgesADipAndPassesOverASpike() {
        QCOMPARE(spanIn({0, 0, 1, 1, 0.3F, 1, 1, 0, 0}), (Span{2, 7}));
        QCOMPARE(spanIn({1, 0, 0, 0, 0.9F, 0.9F, 0.9F, 0}), (Span{4, 7}));
    }

    void aStrongMatchBeatsALongerWeakerOne() {
        QCOMPARE(spanIn({0, 1, 1, 1, 0, 0, 0, 0, 0, 0.8F, 0.8F, 0.8F, 0.8F, 0.8F, 0.8F, 0}), (Span{1, 4}));
    }

    void aFlatCurveGivesTheWholeVideo() {
        QCOMPARE(spanIn({0.1F, 0.1F, 0.1F}), (Span{0, 3}));
        QCOMPARE(spanIn({4}), (Span{0, 1}));
        QCOMPARE(findSpan({}, {}), Span());
    }

    void findsAShortMomentInALongVideo() {
        std::vector<float> scores(720);
        std::fill_n(scores.begin() + 660, 10, 1);
        QCOMPARE(spanIn(scores), (Span{660, 670}));
    }
};

PARALENS_TEST(span_finder, SpanFinderTest)

} // namespace paralens::test

#include "span_finder_test.moc"
