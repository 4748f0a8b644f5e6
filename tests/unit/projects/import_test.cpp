#include "workflows/import.h"

#include "support/clips.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "workflows/corpus.h"

#include <QTest>

namespace paralens::test {

class ImportTest : public QObject {
    Q_OBJECT

    using Kind = ImportNote::Kind;
    Sandbox m_box;

    std::filesystem::path projectFolder() const { return m_box / QTest::currentTestFunction(); }
    ImportReport import(const std::vector<std::filesystem::path>& paths) const {
        Progress progress;
        return importInto(projectFolder(), importRequestFor(paths), progress);
    }
    Corpus corpus() const { return loadCorpus(Project(projectFolder())); }
    static std::vector<int> linesOf(const ImportReport& report, Kind kind) {
        std::vector<int> lines;
        for (const ImportNote& note : report.notes) {
            if (note.kind == kind) {
                lines.push_back(note.line);
            }
        }
        return lines;
    }

private Q_SLOTS:
    void initTestCase() { m_box.makeColourDataset(); }

    void spansAreClippedOrSetAsideByLine() {
        const auto file = m_box.write("sta.txt",
                                      "first 4 6##fine\nfirst 8 11.5##overruns\nfirst 8 7##reversed\nfirst "
                                      "12 13##outside\nnone 1 2##waits\n");
        const ImportReport report = import({m_box / "videos", file});
        QCOMPARE(report.imported, 3);
        QCOMPARE(linesOf(report, Kind::Clipped), std::vector{2});
        QCOMPARE(linesOf(report, Kind::SetAside), (std::vector{3, 4}));
        QCOMPARE(linesOf(report, Kind::MissingVideo), std::vector{5});
        QCOMPARE(corpus().queries.at(1).span, (Span{8, 10}));
        QCOMPARE(Project(projectFolder()).queries().at(1).span, (Span{8, 11.5}));
    }

    void repeatingAddsNothingButRepeatedRowsAreKept() {
        const auto file = m_box.write("twice.csv", "video,text\nfirst,same\nfirst,same\n");
        const ImportReport first = import({m_box / "videos", file});
        QCOMPARE(first.imported, 2);
        QCOMPARE(linesOf(first, Kind::Duplicate), std::vector{3});
        const ImportReport again = import({m_box / "videos", file});
        QCOMPARE(again.imported + again.videosAdded, 0);
        QCOMPARE(again.alreadyPresent, 2);
        QCOMPARE(corpus().queries.size(), 2U);
    }

    void filesThatShareIdsLoseNothingAndTakeTheirSplitFromTheirName() {
        import({m_box / "videos", m_box.write("my-train.csv", "id,video,text\n1,first,one\n"),
                m_box.write("my_test.csv", "id,video,text\n1,first,two\n"),
                m_box.write("testimony.csv", "video,text\nfirst,three\n")});
        QCOMPARE(corpus().split("train").at(0).id, "1");
        QCOMPARE(corpus().split("train").size(), 2U);
        QCOMPARE(corpus().split("test").at(0).text, "two");
    }

    void videosMayComeLater() {
        import(
            {m_box.write("names.csv", "video,text\nFIRST.MP4,a\nC:\\clips\\second.mp4,b\nvideos/third,c\n")});
        QCOMPARE(std::ranges::count(corpus().videos, false, &Video::hasFile), 3);
        import({m_box / "videos"});
        QCOMPARE(corpus().queries.size(), 3U);
        QCOMPARE(std::ranges::count(corpus().videos, false, &Video::hasFile), 0);
    }

    void aNameThatFitsTwoVideosIsNotGuessed() {
        makeClip(m_box.folder("twins"), "base.mp4");
        makeClip(m_box.folder("twins"), "base.mkv");
        const ImportReport report =
            import({m_box / "twins", m_box.write("twins.csv", "video,text\nbase,a\nbase.mkv,b\n")});
        QCOMPARE(linesOf(report, Kind::SetAside), std::vector{2});
        QCOMPARE(report.imported, 1);
    }

    void badVideosAreListedAndTheRestGoOn() {
        makeClip(m_box.folder("mixed"), "truncated.mp4");
        m_box.write("mixed/notes.mp4", "not a video");
        const ImportReport report = import({m_box / "mixed"});
        QCOMPARE(report.videosAdded, 1);
        QCOMPARE(report.count(Kind::FailedVideo), 1);
        QCOMPARE(report.count(Kind::TruncatedVideo), 1);
    }

    void aFailedImportMakesNoProject() {
        QVERIFY(errorOf([&] {
                    import({m_box / "videos", m_box.write("odd.csv", "a,b\n1,2\n")});
                }).contains("columns for video and text"));
        QVERIFY(!std::filesystem::exists(projectFolder()));
    }

    void labelsInAnUnknownFormAreNotPassedOver() {
        const auto refusalOf = [&](const std::string& table) {
            return errorOf([&] { import({m_box.write("form.csv", table)}); });
        };
        QVERIFY(refusalOf("video,Start_ms,End_ms,text\nfirst,0,900,a\n").contains("Start_ms"));
        QVERIFY(refusalOf("video,question,answer\nfirst,why,because\n").contains("no options"));
        import({m_box / "videos",
                m_box.write("form.csv",
                            "video,start,end,question,A,B,answer\nfirst,１.５,2,why,so,because,B\n")});
        QCOMPARE(corpus().queries.at(0).rightAnswer(), "because");
        QCOMPARE(corpus().queries.at(0).span, (Span{1.5, 2}));
    }

    void aVideoInTrainAndTestIsListed() {
        import({m_box.write("train.csv", "video,text\nfirst,a\nsecond,b\n")});
        const ImportReport report = import({m_box.write("test.csv", "video,text\nthird,c\nfirst,a\n")});
        QCOMPARE(report.imported, 2);
        QCOMPARE(linesOf(report, Kind::Overlap), std::vector{3});
    }

    void listsOfIdsGiveSplitsAndWhatTheyLeaveOutIsNotTrainedOn() {
        const std::vector files{
            m_box.write(
                "captions.json",
                R"({"clip1": ["a man sings"], "clip2": ["a dog runs", "a dog sits"], "clip3": ["it rains hard"]})"),
            m_box.write("test_list.txt", "clip1\nclip3\n")};
        QCOMPARE(import(files).importedBySplit, (std::map<std::string, int>{{"test", 2}, {"unlisted", 2}}));
        QCOMPARE(import({m_box.write("train_list.csv", "video_id\nclip2\n")}).moved, 2);
        QCOMPARE(corpus().split("train").size(), 2U);
        QCOMPARE(import(files).imported, 0);
    }

    void lengthsThatComeLaterClipAndAreListed() {
        import({m_box.write("late.txt", "A1 4 12##overruns\nA1 1 2##fits\n")});
        QCOMPARE(
            import({m_box.write("lengths.csv", "id,subject,length\r\nA1,s,10.5\r\n")}).count(Kind::Clipped),
            1);
        QCOMPARE(corpus().queries.at(0).span, (Span{4, 10.5}));
    }

    void idsFindFilesWithoutTheirPrefixOrExtension() {
        const auto file = m_box.write("spelled.csv", "video,text\nv_first,a\nsecond.avi,b\n");
        QCOMPARE(import({m_box / "videos", file}).count(Kind::MissingVideo), 0);
    }

    void aMovedVideoKeepsItsQueries() {
        makeClip(m_box.folder("before"), "base.mp4");
        import({m_box / "before", m_box.write("moved.csv", "video,text\nbase,a\n")});
        std::filesystem::rename(m_box / "before", m_box / "after");
        QCOMPARE(import({m_box / "after"}).videosAdded, 0);
        QCOMPARE(corpus().videoWithId(corpus().queries.at(0).videoId)->path, m_box / "after/base.mp4");
    }
};

PARALENS_TEST(import, ImportTest)

} // namespace paralens::test

#include "import_test.moc"
