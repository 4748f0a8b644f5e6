#include "domain/error.h"
#include "support/clips.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "workflows/evaluate.h"
#include "workflows/import.h"
#include "workflows/index.h"
#include "workflows/models/model_factory.h"
#include "workflows/train.h"

#include <QTest>

#include <sys/resource.h>

namespace paralens::test {

/// On tiny random encoders, so it needs no download.
class IndexingTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(Device::Cpu, Precision::Fp32), ModelLibrary()};
    Progress m_progress;

    static std::string tiny(const std::string& family) {
        return PARALENS_TESTS_DIR "/reference/tiny/" + family;
    }
    std::unique_ptr<Workspace> projectOf(const std::string& name,
                                         const std::vector<std::filesystem::path>& paths) {
        auto workspace = std::make_unique<Workspace>(m_engine, m_box / name, Project::IfMissing::Create);
        importInto(m_box / name, importRequestFor(paths), m_progress);
        workspace->project().setIndexSettings({tiny("siglip")});
        return workspace;
    }
    static long peakKilobytes() {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return usage.ru_maxrss;
    }

private Q_SLOTS:
    void initTestCase() { m_box.makeColourDataset(); }

    void memoryDoesNotGrowWithLength() {
        if (qEnvironmentVariableIsSet("ASAN_OPTIONS")) {
            QSKIP("A sanitizer holds on to freed memory");
        }
        indexProject(*projectOf("short", {m_box / "videos"}), m_progress);
        const long before = peakKilobytes();
        QCOMPARE(indexProject(*projectOf("long", {makeClip(m_box.folder("long videos"), "long12min.mp4")}),
                              m_progress)
                     .frames,
                 720U);
        QVERIFY(peakKilobytes() - before < 30'000); // its 720 pictures would take 124,000
    }

    void aCancelledIndexResumesToTheSameFeatures() {
        const auto clip =
            runFfmpeg("-f lavfi -i testsrc=s=64x64:r=2:d=40 -pix_fmt yuv420p", m_box / "moving.mp4");
        const auto whole = projectOf("whole", {clip});
        const auto broken = projectOf("broken", {clip});
        const Video video = whole->project().videos().front();
        Progress cancelling([&](const ProgressReport& report) {
            QTest::qSleep(120); // reports are throttled
            if (report.fraction > 0.3) {
                cancelling.cancel();
            }
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, indexProject(*broken, cancelling));
        QVERIFY(!broken->features().has(video));
        QVERIFY(broken->features().loadPartial(video).rows() >= 12);

        indexProject(*whole, m_progress);
        QCOMPARE(indexProject(*broken, m_progress).newlyIndexed, 1);
        QVERIFY(broken->features().load(video)->frames == whole->features().load(video)->frames);
        QCOMPARE(indexProject(*broken, m_progress).newlyIndexed, 0);
    }

    void featuresOfAMoreExactPrecisionAreNotMadeAgain() {
        const auto workspace = projectOf("precisions", {m_box / "videos"});
        const auto newlyIndexedIn = [&](Precision precision) {
            Engine engine({Device::Cpu, precision}, ModelLibrary());
            Workspace reopened(engine, m_box / "precisions");
            const IndexReport report = indexProject(reopened, m_progress);
            return reopened.features().load(reopened.project().videos().front()) ? report.newlyIndexed : -1;
        };
        const int videos = newlyIndexedIn(Precision::Bf16);
        QCOMPARE_GT(videos, 0);
        QCOMPARE(newlyIndexedIn(Precision::Int8), 0);
        QCOMPARE(newlyIndexedIn(Precision::Fp32), videos);
    }

    void aVideoHasTheSameFeaturesAloneAndAmongOthers() {
        const auto folder = m_box.folder("several");
        const auto second =
            runFfmpeg("-f lavfi -i testsrc=s=64x64:r=2:d=7 -pix_fmt yuv420p", folder / "b.mp4");
        makeColourClip(folder, "a.mp4", {{"red", 2}, {"blue", 2}});
        makeColourClip(folder, "c.mp4", {{"green", 3}});
        const auto featuresIn = [&](const std::unique_ptr<Workspace>& workspace) {
            indexProject(*workspace, m_progress);
            const std::vector<Video> videos = workspace->project().videos();
            return workspace->features().load(*std::ranges::find(videos, "b.mp4", &Video::name))->frames;
        };
        const Matrix among = featuresIn(projectOf("among", {folder}));
        const Matrix alone = featuresIn(projectOf("alone", {second}));
        QCOMPARE(among.rows(), 7U);
        for (std::size_t row = 0; row < alone.rows(); ++row) {
            QCOMPARE_GT(dot(among.row(row), alone.row(row)), 1 - 1e-6);
        }
    }

    void aTruncatedOrLostVideoDoesNotStopTheRest() {
        makeClip(m_box.folder("mixed"), "truncated.mp4");
        makeClip(m_box.folder("mixed"), "base.mp4");
        const auto lost = makeClip(m_box.folder("mixed"), "base.mkv");
        const auto workspace = projectOf("mixed project", {m_box / "mixed"});
        std::filesystem::remove(lost);
        const IndexReport report = indexProject(*workspace, m_progress);
        QCOMPARE(report.videos, 2);
        QCOMPARE(report.failures.size(), 1U);
        QCOMPARE(report.truncated, std::vector<std::string>{"truncated.mp4"});
        QVERIFY(report.frames > 12 && report.frames < 18);
    }

    void aChangedVideoIsIndexedAgain() {
        const auto workspace =
            projectOf("changed", {makeColourClip(m_box.folder("changing"), "a.mp4", {{"red", 2}})});
        QCOMPARE(indexProject(*workspace, m_progress).frames, 2U);
        std::filesystem::rename(makeColourClip(m_box.folder("changing"), "b.mp4", {{"blue", 3}}),
                                m_box / "changing/a.mp4");
        QCOMPARE(indexProject(*workspace, m_progress).frames, 3U);
    }

    void shortCaptionedClipsGetTwelveFrames() {
        Workspace workspace(m_engine, m_box / "captions", Project::IfMissing::Create);
        const auto import = [&](const std::filesystem::path& path) {
            importInto(workspace.project().folder(), importRequestFor({path}), m_progress);
        };
        import(m_box / "videos");
        import(m_box.write("captions.csv", "video,text\nfirst,a clip\n"));
        QCOMPARE(workspace.indexSettings().sampling.describe(), "12 frames a video");
        import(m_box / "queries.csv");
        QCOMPARE(workspace.indexSettings().sampling.describe(), "1 frame a second");
    }

    void aModelKnowsWhatItWasTrainedOn() {
        const auto workspace = projectOf("trained", {m_box / "videos", m_box / "queries.csv"});
        const Run run = runExperiment(*workspace, {{.recipes = {"base"}}}, 0, m_progress).at(0).run;
        const Evaluation held = evaluate(*workspace, {}, m_progress);
        QCOMPARE(held.split, "test");
        QCOMPARE(held.queriesSeenInTraining + held.videosSeenInTraining, 0);
        QCOMPARE(evaluate(*workspace, {.split = "train"}, m_progress).queriesSeenInTraining, 2);
        QVERIFY(ModelFactory(*workspace, {}, m_progress)
                    .caveats(run, {.durationSeconds = 720})
                    .at(0)
                    .find("far longer") != std::string::npos);

        workspace->project().setIndexSettings({tiny("siglip"), {2}});
        QCOMPARE(indexProject(*workspace, m_progress).frames, 50U);
        QCOMPARE(evaluate(*workspace, {}, m_progress).caveats.at(0),
                 "The model was trained at 1 frame a second, but the project now uses 2 frames a second.");

        workspace->project().setIndexSettings({tiny("clip")});
        const QString refusal = errorOf([&] { evaluate(*workspace, {}, m_progress); });
        QVERIFY2(refusal.contains("siglip@") && refusal.contains("clip@"), qPrintable(refusal));
        QCOMPARE(evaluate(*workspace, {.model = {.recipe = "untrained"}}, m_progress).model.model, "clip");
    }

    void theOrderOfRowsDoesNotChangeTheModel() {
        const auto checkpointOf = [&](const std::string& name, const std::string& rows, std::uint64_t seed) {
            const auto workspace =
                projectOf(name, {m_box / "videos", m_box.write(name + ".csv", "video,text\n" + rows)});
            return runExperiment(*workspace, {{.recipes = {"base"}, .seeds = {seed}}}, seed, m_progress)
                .at(0)
                .run.checkpoint;
        };
        const std::string forwards = checkpointOf("forwards", "first,one\nfirst,two\nsecond,three\n", 1);
        QCOMPARE(checkpointOf("backwards", "second,three\nfirst,two\nfirst,one\n", 1), forwards);
        QVERIFY(checkpointOf("reseeded", "first,one\nfirst,two\nsecond,three\n", 2) != forwards);
    }
};

PARALENS_TEST(indexing, IndexingTest)

} // namespace paralens::test

#include "indexing_test.moc"
