#include "domain/random.h"
#include "media/detail/keyframe_runs.h"
#include "media/frame_stream.h"
#include "media/video_reader.h"
#include "support/clips.h"
#include "support/registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace paralens::test {

class SeekingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equalsSequentialDecoding_data() {
        QTest::addColumn<QString>("encoder");
        const QString h264 = "-c:v libx264 -preset veryfast -bf 3 ";
        QTest::newRow("h264.mp4") << h264;
        QTest::newRow("h264.mkv") << h264;
        QTest::newRow("h264.ts") << h264;
        QTest::newRow("h264.avi") << h264;
        QTest::newRow("h264.flv") << h264;
        QTest::newRow("open-gop.mp4") << h264 + "-x264-params open-gop=1";
        QTest::newRow("offset.mp4") << h264 + "-output_ts_offset 5";
        QTest::newRow("offset.mkv") << h264 + "-output_ts_offset 5";
        QTest::newRow("vfr.mp4") << h264 + "-vf select='lt(n,40)+eq(mod(n,7),0)' -fps_mode vfr";
        QTest::newRow("vp8.webm") << "-c:v libvpx -deadline realtime";
        QTest::newRow("mpeg4.avi") << "-c:v mpeg4 -bf 2";
        QTest::newRow("mpeg4.ts") << "-c:v mpeg4 -bf 2";
        QTest::newRow("mpeg2.ts") << "-c:v mpeg2video -bf 2";
        QTest::newRow("mpeg2.mpg") << "-c:v mpeg2video -bf 2";
        QTest::newRow("wmv2.wmv") << "-c:v wmv2";
        QTest::newRow("theora.ogv") << "-c:v libtheora";
        QTest::newRow("palette.gif") << "";
    }

    void framesThatNothingNeedsAreNotDecoded() {
        const QTemporaryDir scratch;
        VideoReader reader(
            runFfmpeg("-f lavfi -i testsrc2=s=96x64:r=30:d=4 -pix_fmt yuv420p -c:v libx264 -x264-params "
                      "bframes=3:b-adapt=0",
                      scratch.filePath("clip.mp4").toStdString()));
        reader.wantOnly({0.5, 1.5, 2.5, 3.5});
        int decoded = 1;
        while (reader.advance()) {
            ++decoded;
        }
        QCOMPARE_LT(decoded, 75); // of 120, half of which others refer to
    }

    void decodersThatShareALongVideoGiveTheSameFrames_data() { equalsSequentialDecoding_data(); }
    void decodersThatShareALongVideoGiveTheSameFrames() {
        QFETCH(QString, encoder);
        const QTemporaryDir scratch;
        const auto path = runFfmpeg("-f lavfi -i testsrc2=s=96x64:r=10:d=24 -g 13 " + encoder.toStdString(),
                                    scratch.filePath(QTest::currentDataTag()).toStdString());
        std::vector<double> wanted;
        std::vector<Picture> pictures;
        VideoReader sequential(path);
        for (int index = 0; sequential.advance(); ++index) {
            if (index % 3 == 0) {
                wanted.push_back(sequential.seconds());
                pictures.push_back(sequential.picture());
            }
        }
        if (QByteArray(QTest::currentDataTag()).startsWith("h264.m")) {
            QCOMPARE_GT(keyframeRuns(path, wanted).size(), 10U);
        }
        for (const int threads : {2, 3}) {
            FrameStream stream({path, wanted, std::identity(), 1, threads});
            for (std::size_t index = 0; index < pictures.size(); ++index) {
                QVERIFY2(stream.take() == pictures[index], qPrintable(QString::number(wanted[index])));
            }
        }
        const FrameStream abandoned({path, wanted, std::identity(), 1, 2});
    }

    /// Every frame of these clips differs, and most depend on others, so a wrong start shows.
    void equalsSequentialDecoding() {
        QFETCH(QString, encoder);
        const QTemporaryDir scratch;
        const auto path =
            runFfmpeg("-f lavfi -i testsrc2=s=96x64:r=30000/1001:d=6 -g 25 " + encoder.toStdString(),
                      scratch.filePath(QTest::currentDataTag()).toStdString());
        std::vector<double> times;
        std::vector<Picture> pictures;
        VideoReader sequential(path);
        do {
            QVERIFY(times.empty() || sequential.seconds() > times.back());
            times.push_back(sequential.seconds());
            pictures.push_back(sequential.picture());
        } while (sequential.advance());
        QCOMPARE(times.size(), encoder.contains("vfr") ? 60 : 180);

        for (const int threads : {1, 2}) {
            VideoReader reader(path, threads);
            Random random(threads);
            for (int trial = 0; trial < 100; ++trial) {
                const std::size_t index = trial == 1 ? times.size() - 1 : random.below(times.size());
                const double shownFor = index + 1 < times.size() ? times[index + 1] - times[index] : 100;
                reader.seek(times[index] + (trial % 2 == 0 ? 0 : 0.9 * random.uniform() * shownFor));
                QCOMPARE(reader.seconds() + 1, times[index] + 1);
                QVERIFY2(reader.picture() == pictures[index], qPrintable(QString("frame %1").arg(index)));
            }
            for (const std::size_t stride : {1, 7, 11, 31}) {
                std::vector<double> wanted;
                for (std::size_t index = stride - 1; index < times.size(); index += stride) {
                    wanted.push_back(times[index] + (index % 2 == 0 ? 0 : 0.02));
                }
                FrameStream stream({path, wanted, std::identity(), 2, threads});
                for (std::size_t index = stride - 1; index < times.size(); index += stride) {
                    QVERIFY2(stream.take() == pictures[index],
                             qPrintable(QString("streamed frame %1").arg(index)));
                }
            }
        }
    }
};

PARALENS_TEST(seeking, SeekingTest)

} // namespace paralens::test

#include "seeking_test.moc"
