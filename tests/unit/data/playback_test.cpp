#include "media/playback.h"

#include "pixels.h"
#include "support/clips.h"
#include "support/registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>

namespace paralens::test {

class PlaybackTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;
    std::filesystem::path m_clip;

    /// The first frame that `wanted` accepts. The limit is only there so that a failing test ends.
    static std::optional<Playback::Frame> awaitFrame(
        Playback& playback, const std::function<bool(const Playback::Frame&)>& wanted) {
        for (const QDeadlineTimer limit(60'000); !limit.hasExpired(); QTest::qSleep(1)) {
            if (auto frame = playback.takeFrame(); frame && wanted(*frame)) {
                return frame;
            }
        }
        return std::nullopt;
    }

    static QString awaitBackground(Playback& playback, int frameNumber) {
        const auto frame = awaitFrame(
            playback, [=](const auto& shown) { return std::lround(shown.seconds * 30) == frameNumber; });
        return frame ? backgroundOf(frame->picture) : "no such frame";
    }

private Q_SLOTS:
    void initTestCase() { m_clip = makeClip(m_scratch.path().toStdString(), "start5.mp4"); }

    void seeksAndSteps() {
        std::atomic<int> changes = 0;
        Playback playback(m_clip, [&] { ++changes; });
        QCOMPARE(awaitBackground(playback, 0), "blue");
        playback.seek(4);
        QCOMPARE(awaitBackground(playback, 120), "red");
        playback.step(false);
        QCOMPARE(awaitBackground(playback, 119), "blue");
        playback.step(true);
        playback.step(true);
        QCOMPARE(awaitBackground(playback, 121), "red");
        QVERIFY(!playback.isPlaying());
        QCOMPARE_GE(changes.load(), 3);
    }

    void reportsTheTimeOfTheFrameShownAtDoubleSpeed() {
        Playback playback(m_clip, [] {});
        playback.seek(5.5);
        QCOMPARE(awaitBackground(playback, 165), "red");
        playback.setSpeed(2);
        playback.setPlaying(true);
        for (double last = 5.5; last < 6.3;) {
            const Playback::Frame frame = awaitFrame(playback, [](const auto&) { return true; }).value();
            QCOMPARE_GE(frame.seconds, last - 1e-9);
            QCOMPARE(backgroundOf(frame.picture), frame.seconds < 5.99 ? "red" : "blue");
            last = frame.seconds;
        }
    }

    void stopsAtTheEndAndStartsOver() {
        Playback playback(m_clip, [] {});
        playback.seek(9.8);
        playback.setPlaying(true);
        QCOMPARE(awaitBackground(playback, 299), "blue");
        QTRY_VERIFY_WITH_TIMEOUT(!playback.isPlaying(), 60'000);
        playback.setPlaying(true);
        QVERIFY(awaitFrame(playback, [](const auto& frame) { return frame.seconds < 9; }));
    }

    void loopsInsideASpan() {
        Playback playback(m_clip, [] {});
        playback.loop({5.8, 6});
        QCOMPARE(awaitBackground(playback, 174), "red");
        double last = 5.8;
        for (int rounds = 0; rounds < 3;) {
            const Playback::Frame frame = awaitFrame(playback, [](const auto&) { return true; }).value();
            QVERIFY(frame.seconds > 5.79 && frame.seconds < 5.99);
            rounds += frame.seconds <= last ? 1 : 0;
            last = frame.seconds;
        }
        playback.seek(5.9);
        QVERIFY(awaitFrame(playback, [](const auto& frame) { return frame.seconds > 6; }));
    }

    void reportsAFileThatCannotBePlayed() {
        Playback playback(m_clip.parent_path() / "absent.mp4", [] {});
        const Playback::Frame frame = awaitFrame(playback, [](const auto&) { return true; }).value();
        QVERIFY(frame.failure.ends_with(
            "absent.mp4: there is no such file. If it has moved, import it from its new place."));
        playback.setPlaying(true);
        QVERIFY(!playback.isPlaying());
    }
};

PARALENS_TEST(playback, PlaybackTest)

} // namespace paralens::test

#include "playback_test.moc"
