#include "domain/text.h"
#include "external/worker_registry.h"
#include "neural/safetensors.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "workflows/evaluate.h"
#include "workflows/import.h"
#include "workflows/models/live_model.h"
#include "workflows/probe.h"
#include "workflows/train.h"

#include <QTest>

namespace paralens::test {

/// Somebody else's model, live, through the Python adapter.
class WorkersTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(Device::Cpu), ModelLibrary()};
    Progress m_progress;
    std::unique_ptr<Workspace> m_workspace;

    /// `methods` are those of a Python class. Each start of it adds a byte to the file "starts".
    void attach(const std::string& name, const std::string& methods, const std::string& revision = "1") {
        const auto script = m_box.write(
            name + ".py",
            concat("import sys\nsys.path.insert(0, '" PARALENS_TESTS_DIR "/../packaging/python')\n"
                   "from paralens_adapter import serve\nopen('starts', 'a').write('.')\n"
                   "class Mine:\n    revision = '",
                   revision, "'\n    logit_scale = 10\n", methods, "\nserve(Mine())\n"));
        attachTriedWorker(name, {{"/usr/bin/python3", "-B", script.string(), revision}, m_box / "."},
                          m_progress);
    }
    double figure(const EvaluateRequest& request, const std::string& metric) {
        return evaluate(*m_workspace, request, m_progress)
            .table.rows.at(0)
            .cells.at(Condition::Original)
            .at(metric)
            .value;
    }

private Q_SLOTS:
    void initTestCase() {
        m_box.makeColourDataset();
        const auto others = m_box.write(
            "others.csv",
            "video,split,text,a0,a1,answer\nfirst,captions,first one,,,\nsecond,captions,second one,,,\n"
            "third,questions,which,second,third,1\n");
        importInto(m_box / "project", {{m_box / "videos"}, {m_box / "queries.csv", others}}, m_progress);
        m_workspace = std::make_unique<Workspace>(m_engine, m_box / "project");
    }

    void spansAreScoredAndARevisionIsNeverMistakenForAnother() {
        attach("spans",
               "    def ground(self, video, texts): return [[(0, 1, 0.2), (4, 6, 0.1)] for _ in texts]");
        QCOMPARE(figure({{"spans"}}, "R1@0.5"), 0.0);
        QCOMPARE(figure({{"spans"}}, "R5@0.5"), 100.0);
        attach("spans", "    def ground(self, video, texts): return [[(4, 6, 1)] for _ in texts]", "2");
        QCOMPARE(figure({{"spans"}}, "R1@0.5"), 100.0);
        QVERIFY(
            errorOf([&] { figure({.model = {"spans"}, .split = "captions"}, {}); }).contains("no scores"));
        QVERIFY(errorOf([&] {
                    runExperiment(*m_workspace, {{{{"spans"}}, {"base"}}}, 0, m_progress);
                }).contains("no embeddings"));
    }

    void scoresRankVideosAndAnswerQuestions() {
        attach(
            "scores",
            "    def score(self, video, span, texts): return [float(video.name in text) for text in texts]");
        QCOMPARE(figure({.model = {"scores"}, .split = "captions"}, "v2t/R1"), 100.0);
        QCOMPARE(figure({.model = {"scores"}, .split = "questions"}, "accuracy"), 100.0);
    }

    void embeddingsGetTheAdapter() {
        attach("colours",
               "    def embed_frames(self, frames): return [[1 + byte for byte in frame.rgb[-3:]] for frame "
               "in frames]\n"
               "    def embed_texts(self, texts): return [[0.1 + (name in text) for name in ('red', 'green', "
               "'blue')] for text in texts]");
        QCOMPARE(figure({{"colours"}}, "mIoU"), 100.0);
        QVERIFY(indexWithWorker(*m_workspace, {"colours"}, m_progress) &&
                !indexWithWorker(*m_workspace, {"spans"}, m_progress));
        const std::vector<EpochRecord> epochs =
            runExperiment(*m_workspace, {{{{"colours"}}, {"base"}}}, 0, m_progress).at(0).epochs;
        QVERIFY(epochs.back().loss() < epochs.front().loss());
        const RobustnessTable table = evaluate(*m_workspace, {{"colours"}}, m_progress).table;
        QCOMPARE(table.rows.at(0).name, "colours (base)");
        QCOMPARE(table.rows.at(1).name, "colours");
    }

    void aCrashFailsTheJobWithItsLastWordsAndTheNextJobStartsAfresh() {
        attach("fragile",
               "    def ground(self, video, texts):\n        import os\n"
               "        if not os.path.exists('mended'): sys.stderr.write('out of memory'); "
               "sys.stderr.flush(); os._exit(9)\n"
               "        return [[(4, 6, 1)] for _ in texts]");
        QVERIFY(errorOf([&] { figure({{"fragile"}}, {}); }).contains("out of memory"));
        m_box.write("mended", "");
        QCOMPARE(figure({{"fragile"}}, "mIoU"), 100.0);
    }

    void aWorkerShowsInTheViewsBesideAnother() {
        REQUIRE_DEFAULT_MODELS();
        const Corpus corpus = loadCorpus(m_workspace->project());
        const ProbeResult result = probe(
            *m_workspace, corpus,
            {corpus.videos[0], corpus.queries[2], 0, ModelPair{{"scores"}, ModelName{"spans"}}}, m_progress);
        QVERIFY(!result.base.outcomes.at(0).grounding && result.base.hasLosses());
        QCOMPARE(result.base.outcomes.at(0).rank, 2.0);
        QCOMPARE(result.enhanced.value().outcomes.at(0).iou, 1.0);
        QVERIFY(!result.enhanced->hasLosses());
        const ModelPair trainedAndNot{{"colours", "base"}, ModelName{"spans"}};
        QVERIFY(
            probe(*m_workspace, corpus, {corpus.videos[1], corpus.queries[0], 0, trainedAndNot}, m_progress)
                .videoSeen);
    }

    void aProjectHoldsNoCommandAndItsUsualModelIsNoWorker() {
        const auto starts = std::filesystem::file_size(m_box / "starts");
        QCOMPARE(ModelRoster(m_workspace->project()).pairFor({}).base.model, "siglip");
        QCOMPARE(std::filesystem::file_size(m_box / "starts"), starts);
        const auto features = m_box.write("rgb.safetensors", serializeMatrices({{"first", {3, {1, 0, 0}}}}));
        importInto(
            m_box / "theirs",
            {.queryFiles = {m_box / "queries.csv"}, .features = {{features}, "rgb", 10, false, "colours"}},
            m_progress);
        Workspace theirs(m_engine, m_box / "theirs");
        const Corpus corpus = loadCorpus(theirs.project());
        ProbeRequest opening{corpus.videos.at(0), corpus.queries.at(2)};
        opening.onPartial = [](const ProbeResult& first) { throw std::runtime_error(first.base.gap); };
        QVERIFY(errorOf([&] { probe(theirs, corpus, opening, m_progress); }).contains("only when you pick"));
        QCOMPARE(std::filesystem::file_size(m_box / "starts"), starts);
        QCOMPARE(evaluate(theirs, {}, m_progress).table.queries, 1U);

        detachWorker("colours");
        QVERIFY(errorOf([&] { figure({{"colours"}}, {}); }).contains("none of that name"));
    }
};

PARALENS_TEST(workers, WorkersTest)

} // namespace paralens::test

#include "workers_test.moc"
