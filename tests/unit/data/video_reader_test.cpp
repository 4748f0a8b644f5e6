#include "media/video_reader.h"

#include "domain/error.h"
#include "media/video_scan.h"
#include "pixels.h"
#include "support/clips.h"
#include "support/registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <fstream>

namespace paralens::test {

class VideoReaderTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;
    std::filesystem::path m_folder = m_scratch.path().toStdString();

    std::filesystem::path clip(const std::string& name) {
        return std::filesystem::exists(m_folder / name) ? m_folder / name : makeClip(m_folder, name);
    }

    static QString backgroundAt(VideoReader& reader, double seconds) {
        reader.seek(seconds);
        return backgroundOf(reader.picture());
    }

private Q_SLOTS:
    void showsTheSameScene_data() {
        QTest::addColumn<QSize>("size");
        for (const char* name :
             {"base.mp4", "base.mkv", "base.ts", "vp8.webm", "bframes.avi", "start5.mp4", "vfr.mp4",
              "rot90.mp4", "rot180.mp4", "rot270.mp4", "full709.mp4", "anamorphic.mp4"}) {
            QTest::newRow(name) << QSize(320, 180);
        }
        QTest::newRow("width854.mp4") << QSize(854, 480);
    }

    void showsTheSameScene() {
        QFETCH(QSize, size);
        const std::filesystem::path path = clip(QTest::currentDataTag());
        VideoReader reader(path);
        QCOMPARE(reader.seconds(), 0.0);
        const Picture picture = reader.picture();
        QCOMPARE(QSize(picture.width, picture.height), size);
        QCOMPARE(colourAt(picture, picture.width / 2, 30), "white");
        QCOMPARE(colourAt(picture, picture.width / 2, picture.height - 30), "blue");

        QCOMPARE(backgroundAt(reader, 179 / 30.0), "red");
        QCOMPARE(backgroundAt(reader, 119 / 30.0), "blue");
        QCOMPARE(backgroundAt(reader, 180 / 30.0), "blue");
        QCOMPARE(backgroundAt(reader, 120 / 30.0), "red");

        const VideoLength length = scanVideo(path);
        QCOMPARE_LT(std::abs(length.durationSeconds - 10), 0.2);
        QCOMPARE(length.decodableSeconds, length.durationSeconds);
    }

    void turnsWithoutMirroring() {
        const auto stored = runFfmpeg("-f lavfi -i color=blue:s=96x64:d=0.1,drawbox=0:0:24:24:white:fill",
                                      m_folder / "corner.mp4");
        // The tag counts anticlockwise, so the top left corner travels down first.
        for (const auto& [degrees, corner] :
             {std::pair{90, QPoint(8, 88)}, {180, QPoint(88, 56)}, {270, QPoint(56, 8)}}) {
            VideoReader reader(runFfmpeg(
                "-i \"" + stored.string() + "\" -c copy -metadata:s:v rotate=" + std::to_string(degrees),
                m_folder / "turned.mp4"));
            QCOMPARE(colourAt(reader.picture(), corner.x(), corner.y()), "white");
        }
    }

    void fillsEveryRowAtAnySize() {
        VideoReader reader(clip("width854.mp4"));
        for (int side = 120; side < 140; ++side) {
            const Picture picture = reader.picture(side);
            QCOMPARE(picture.width, side);
            QCOMPARE(backgroundOf(picture), "blue");
        }
        for (const int width : {2, 33, 62, 63, 64, 70}) {
            VideoReader odd(runFfmpeg("-f lavfi -i color=red:d=0.1,scale=" + std::to_string(width) +
                                          ":34 -c:v ffv1 -pix_fmt yuv420p",
                                      m_folder / "odd.mkv"));
            QCOMPARE(backgroundOf(odd.picture()), "red");
        }
    }

    void holdsAFrameUntilTheNext() {
        VideoReader reader(clip("vfr.mp4"));
        reader.seek(4.39);
        QCOMPARE(reader.seconds(), 4.2);
        QCOMPARE(reader.nextSeconds().value(), 4.4);
    }

    void findsAMomentInALongVideo() {
        VideoReader reader(clip("long12min.mp4"));
        QCOMPARE(backgroundAt(reader, 669.9), "red");
        QCOMPARE(backgroundAt(reader, 659.9), "blue");
        QCOMPARE(backgroundAt(reader, 670), "blue");
        QCOMPARE(backgroundAt(reader, 660), "red");
        QCOMPARE(scanVideo(clip("long12min.mp4")).durationSeconds, 720.0);
    }

    void staysOnAnOnlyFrame() {
        VideoReader reader(clip("oneframe.mp4"));
        QVERIFY(!reader.advance());
        QCOMPARE(backgroundAt(reader, 100), "blue");
        QCOMPARE(backgroundAt(reader, -1), "blue");
        QCOMPARE_LT(std::abs(scanVideo(clip("oneframe.mp4")).durationSeconds - 1 / 30.0), 1e-3);
    }

    void usesWhatIsLeftOfATruncatedFile() {
        const VideoLength length = scanVideo(clip("truncated.mp4"));
        QCOMPARE_LT(std::abs(length.durationSeconds - 10), 0.01);
        QVERIFY(length.decodableSeconds > 3 && length.decodableSeconds < 7);
        VideoReader reader(clip("truncated.mp4"));
        reader.seek(9.5);
        QVERIFY(!reader.nextSeconds());
        QCOMPARE_LT(std::abs(reader.seconds() - length.decodableSeconds), 0.2);
        QCOMPARE(backgroundAt(reader, 1), "blue");
    }

    void measuresThePictureAndNotTheSound() {
        for (const char* name : {"sound.mp4", "sound.mkv"}) {
            const VideoLength length = scanVideo(runFfmpeg(
                "-f lavfi -i color=red:s=64x64:d=2 -f lavfi -i sine=d=5 -c:a aac", m_folder / name));
            QCOMPARE(length.durationSeconds, 2.0);
            QCOMPARE(length.decodableSeconds, 2.0);
        }
    }

    void readsColoursInTurn() {
        VideoReader reader(makeColourClip(m_folder, "two é: colours.mp4", {{"red", 1.5}, {"blue", 1}}));
        QCOMPARE(backgroundAt(reader, 1.45), "red");
        QCOMPARE(backgroundAt(reader, 1.5), "blue");
    }

    void refusesWhatIsNoVideo() {
        std::ofstream(m_folder / "text.mp4") << "video,text\na.mp4,hello\n";
        std::ofstream(m_folder / "empty.mp4").close();
        runFfmpeg("-f lavfi -i sine=d=1", m_folder / "audio.mp4");
        for (const char* name : {"text.mp4", "empty.mp4", "audio.mp4", "absent.mp4", "."}) {
            QVERIFY_THROWS_EXCEPTION(Error, VideoReader{m_folder / name});
            QVERIFY_THROWS_EXCEPTION(Error, scanVideo(m_folder / name));
        }
        QVERIFY(hasVideoExtension("a/b.c.MP4"));
        QVERIFY(!hasVideoExtension("a.mp4.txt"));
    }
};

PARALENS_TEST(video_reader, VideoReaderTest)

} // namespace paralens::test

#include "video_reader_test.moc"
