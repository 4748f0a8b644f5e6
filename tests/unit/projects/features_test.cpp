#include "domain/text.h"
#include "neural/safetensors.h"
#include "support/clips.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "workflows/evaluate.h"
#include "workflows/import.h"
#include "workflows/probe.h"
#include "workflows/train.h"

#include <QTest>

namespace paralens::test {

class FeaturesTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(Device::Cpu, Precision::Fp32), ModelLibrary()};
    Progress m_progress;

    std::filesystem::path folder() const { return m_box / QTest::currentTestFunction(); }
    /// A row for each of `kinds`, which is the one column that is set in it.
    static Matrix rowsOf(const std::vector<std::size_t>& kinds, std::size_t width = 6) {
        Matrix rows{width, std::vector<float>(kinds.size() * width)};
        for (std::size_t row = 0; row < kinds.size(); ++row) {
            rows.values[row * width + kinds[row]] = 3;
        }
        return rows;
    }
    std::filesystem::path file(const std::string& name, const NamedMatrices& videos) const {
        return m_box.write(name + ".safetensors", serializeMatrices(videos));
    }
    ImportReport import(const ImportRequest& request) { return importInto(folder(), request, m_progress); }
    std::vector<Span> binsOf(std::size_t video) {
        Workspace workspace(m_engine, folder());
        return workspace
            .imported(loadCorpus(workspace.project()).videos.at(video).featureFiles.at("features"))
            ->bins;
    }

private Q_SLOTS:
    void withoutTimestampsTheStrideIsAskedForAndNothingIsMade() {
        ImportRequest request{
            .features = {{file("two", {{"v_a", rowsOf({0, 1})}, {"b", rowsOf({0, 1, 2, 3})}})}}};
        QVERIFY_THROWS_EXCEPTION(IncompleteImport, import(request));
        QVERIFY(!std::filesystem::exists(folder()));

        request.features.strideSeconds = 2.5;
        request.queryFiles = {m_box.write("late.txt", "a 4 6##overruns\nb 4 6##fits\n")};
        const ImportReport report = import(request);
        QCOMPARE(report.featuresAdded, 2);
        QCOMPARE(report.count(ImportNote::Kind::MissingVideo), 0);
        QCOMPARE(report.count(ImportNote::Kind::Clipped), 1);
        QCOMPARE(binsOf(1), (std::vector<Span>{{0, 2.5}, {2.5, 5}}));
        QCOMPARE(import(request).featuresAdded, 0);
    }

    void rowsCanBeSpreadOverTheStatedLengthAndAWrongStrideIsNoticed() {
        ImportRequest request{
            .queryFiles = {m_box.write("stated.json",
                                       R"({"a": {"duration": 40, "timestamps": [[1, 2]], "sentences": ["x"]},
                                                                            "b": {"duration": 8, "timestamps": [[1, 2]], "sentences": ["y"]}})")},
            .features = {{file("spread", {{"a", rowsOf({0, 1})}, {"b", rowsOf({0, 1})}})}}};
        request.features.setStride("4");
        QCOMPARE(import(request).count(ImportNote::Kind::Suspect), 1);
        request.features.setStride("whole");
        QCOMPARE(import(request).count(ImportNote::Kind::Suspect), 0);
        QCOMPARE(binsOf(0), (std::vector<Span>{{0, 20}, {20, 40}}));
    }

    void anotherWidthIsRefusedNamingBothAndLeavesNothing() {
        import({.features = {{file("a", {{"frames", rowsOf({0})}})}, "clip-b", 1}});
        const QString refusal = errorOf([&] {
            import(
                {.features = {{file("b", {{"frames", rowsOf({1})}}), file("c", {{"frames", rowsOf({0}, 9)}})},
                              "clip-b",
                              1}});
        });
        QVERIFY2(refusal.contains("9 wide") && refusal.contains("6 wide"), qPrintable(refusal));
        QCOMPARE(Project(folder()).importedFeatures().size(), 1U);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder() / "imported"), {}), 1);
    }

    void aTextEncoderOfAnotherWidthIsRefused() {
        import({.queryFiles = {m_box.write("caption.csv", "video,text\nwide,a\n")},
                .features = {{file("wide", {{"frames", rowsOf({0}, 7)}})},
                             "features",
                             1,
                             false,
                             PARALENS_TESTS_DIR "/reference/tiny/clip"}});
        Workspace workspace(m_engine, folder());
        QVERIFY(errorOf([&] { evaluate(workspace, {}, m_progress); }).contains("7 wide"));
    }

    void withoutATextEncoderTheyServeATrainedModelAndVideosComeLater() {
        REQUIRE_DEFAULT_MODELS();
        const std::array words{"a dog barks", "someone cooks soup", "rain falls"};
        NamedMatrices videos;
        std::string table = "video,start,end,split,text\n";
        for (std::size_t video = 0; video < 18; ++video) {
            const std::size_t first = video % 3;
            const std::size_t second = (first + 1 + video / 3 % 2) % 3;
            const std::string name = "clip" + std::to_string(video);
            videos[name] = rowsOf({first, first, first, second, second, second});
            table += concat(name, ",3,6,", video < 12 ? "train," : "test,", words[second], '\n');
        }
        import({.queryFiles = {m_box.write("scenes.csv", table)},
                .features = {{file("scenes", videos)}, "i3d", 1}});
        Workspace workspace(m_engine, folder());
        QVERIFY(errorOf([&] { evaluate(workspace, {}, m_progress); }).contains("no matching text encoder"));
        Corpus corpus = loadCorpus(workspace.project());
        const ProbeResult untrained =
            probe(workspace, corpus, {corpus.videos[0], corpus.queries[0]}, m_progress);
        QVERIFY(untrained.base.gap.find("no matching text encoder") != std::string::npos);

        runExperiment(workspace, {{.recipes = {"base"}, .seeds = {0, 1}}}, 0, m_progress);
        const RobustnessTable scores = evaluate(workspace, {}, m_progress).table;
        QCOMPARE(scores.rows.at(0).seeds, 2U);
        QCOMPARE(scores.rows[0].cells.at(Condition::Original).at("R1@0.7").value, 100.0);

        makeColourClip(m_box.folder("later"), "clip0.mp4", {{"red", 6}});
        import({.videos = {m_box / "later"}});
        corpus = loadCorpus(workspace.project());
        QCOMPARE(corpus.videos.size(), 18U);
        const ProbeResult attached =
            probe(workspace, corpus, {corpus.videos[0], corpus.queries[0]}, m_progress);
        QVERIFY(attached.video.hasFile() && attached.videoSeen);
        QCOMPARE(attached.base.outcomes.at(0).iou, 1.0);
    }
};

PARALENS_TEST(features, FeaturesTest)

} // namespace paralens::test

#include "features_test.moc"
