#include "domain/random.h"
#include "metrics/average_precision.h"
#include "metrics/ranks.h"
#include "support/registry.h"

#include <QTest>

#include <cmath>
#include <numeric>

namespace paralens::test {

class MetricsTest : public QObject {
    Q_OBJECT

    static double rankOf(const std::vector<float>& scores, std::size_t index, Conventions::Ties ties = {}) {
        return Conventions{.ties = ties}.rankOf(placeOf(scores, index));
    }

private Q_SLOTS:
    void tiesShareTheMeanOfTheirRanks() {
        QCOMPARE(rankOf({1, 2, 3}, 0), 3.0);
        QCOMPARE(rankOf({5, 5, 5}, 1), 2.0);
        QCOMPARE(rankOf({5, 1, 5}, 0), 1.5);
        QCOMPARE(rankOf({5, 5, 5}, 1, Conventions::Ties::First), 1.0);
        QCOMPARE(rankOf({5, 5, 5}, 1, Conventions::Ties::Last), 3.0);
    }

    void aSharedFirstPlaceIsNeverFirst() {
        QVERIFY(!Conventions().isInTop(1.5, 1));
        QVERIFY(Conventions().isInTop(10.5, 10) && !Conventions().isInTop(11, 10));
        QVERIFY(!Conventions{.halfRanks = Conventions::HalfRanks::Out}.isInTop(10.5, 10));
    }

    void aScoreThatIsNoNumberComesLast() { QCOMPARE(rankOf({NAN, 1, 2}, 0), 3.0); }

    void theTopIsThatOfAStableSort() {
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            std::vector<float> scores(random.below(300));
            const std::size_t levels = 1 + random.below(500);
            std::vector<std::int32_t> order;
            for (std::int32_t index = 0; index < std::ssize(scores); ++index) {
                scores[index] = random.chance(0.1) ? NAN : static_cast<float>(random.below(levels));
                if (!std::isnan(scores[index])) {
                    order.push_back(index);
                }
            }
            std::ranges::stable_sort(order, std::greater(),
                                     [&](std::int32_t index) { return scores[index]; });
            const std::size_t count = 1 + random.below(40);
            order.resize(std::min(count, order.size()));
            QCOMPARE(topOf(scores, count), order);
        }
    }

    void anIouAtTheThresholdIsAHitOnlyByDefault() {
        QVERIFY(Conventions().isHit(0.7 - 0.2, 0.5));
        QVERIFY(!Conventions{Conventions::Iou::Above}.isHit(0.1 + 0.2, 0.3));
    }

    void everyConventionCanBeSetAndIsPrinted() {
        for (const NamedConvention& convention : namedConventions()) {
            for (const NamedConvention::Choice& choice : convention.choices) {
                Conventions conventions;
                convention.choose(conventions, choice.name);
                QVERIFY(conventions.describe({convention.task}).find(choice.meaning) != std::string::npos);
            }
        }
    }

    void optionsThatTieGiveNoAnswerUnlessTheyReadTheSame() {
        using Texts = std::vector<std::string>;
        QCOMPARE(answerOf(std::vector{1.0, 3.0, 2.0}, Texts{"a", "b", "c"}), 1);
        QCOMPARE(answerOf(std::vector{3.0, 3.0, 2.0}, Texts{"a", "b", "c"}), kNoAnswer);
        QCOMPARE(answerOf(std::vector{3.0, 3.0, 2.0}, Texts{"a", "a", "c"}), 0);
    }

    void averagePrecisionMatchesEachTrueSpanOnce() {
        const std::vector<Span> truth{{0, 10}, {20, 30}};
        const auto of = [&](const std::vector<ScoredSpan>& spans) {
            return averagePrecision(spans, truth, {});
        };
        QCOMPARE(of({{{0, 10}, 3}, {{0, 10}, 2}, {{20, 30}, 1}}), (1 + 2.0 / 3) / 2);
        // By score, not by place: the miss comes first, and precision is interpolated.
        QCOMPARE(of({{{0, 10}, 2}, {{20, 30}, 1}, {{50, 60}, 3}}), 2.0 / 3);
        QCOMPARE(of({{{0, 7}, 1}}), 0.25); // five of the ten thresholds, for one of two spans
        QCOMPARE(of({}), 0.0);
    }

    void bothDirectionsAgreeWithCountingByHand() {
        Random random(1);
        for (int trial = 0; trial < 30; ++trial) {
            const std::size_t videos = 2 + random.below(14);
            std::vector<Query> queries;
            queries.reserve(3 * videos);
            for (std::size_t caption = 0; caption < 3 * videos; ++caption) {
                queries.push_back(
                    {.videoName = std::to_string(caption < videos ? caption : random.below(videos))});
            }
            const TestSet set = originalsOf(queries);
            Matrix scores{videos, std::vector<float>(queries.size() * videos)};
            std::ranges::generate(scores.values, [&] { return random.below(6); });
            Predictions predictions{std::vector<Prediction>(queries.size())};
            addRanks(set, scores, predictions);

            std::vector<std::int32_t> order(videos);
            std::iota(order.begin(), order.end(), 0);
            std::ranges::stable_sort(order, std::greater(), [&](int video) { return scores.at(0, video); });
            order.resize(std::min(videos, kKeptCandidates));
            QCOMPARE(predictions.byWording[0].topVideos, order);
            for (std::size_t video = 0; video < videos; ++video) {
                std::vector<float> best(videos, -1);
                std::vector<float> rivals{0};
                for (std::size_t row = 0; row < queries.size(); ++row) {
                    best[set.videoOf[row]] = std::max(best[set.videoOf[row]], scores.at(row, video));
                    rivals.resize(rivals.size() + (set.videoOf[row] != video ? 1 : 0), scores.at(row, video));
                }
                rivals[0] = best[video];
                QVERIFY(predictions.captionPlaces.at(video) ==
                        (CaptionPlace{placeOf(best, video), placeOf(rivals, 0)}));
            }
        }
    }
};

PARALENS_TEST(metrics, MetricsTest)

} // namespace paralens::test

#include "metrics_test.moc"
