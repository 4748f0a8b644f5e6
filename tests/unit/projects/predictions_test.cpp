#include "domain/text.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "workflows/evaluate.h"
#include "workflows/evaluation/test_sets.h"
#include "workflows/export.h"
#include "workflows/import.h"
#include "workflows/probe.h"
#include "workflows/score.h"

#include <QTest>

namespace paralens::test {

/// Somebody else's model, by files. No network runs.
class PredictionsTest : public QObject {
    Q_OBJECT

    using Kind = ImportNote::Kind;
    Sandbox m_box;
    Engine m_engine{chooseCompute(Device::Cpu), ModelLibrary(m_box / "no models")};
    Progress m_progress;
    std::unique_ptr<Workspace> m_workspace;

    std::filesystem::path folder() const { return m_box / QTest::currentTestFunction(); }
    ImportReport import(const ImportRequest& request) { return importInto(folder(), request, m_progress); }

    /// Returns the exported queries.
    std::vector<QueryRow> freezeAndExport(const std::string& name, const std::string& queries,
                                          const std::string& variants) {
        import({.queryFiles = {m_box.write(name, queries)},
                .variantFiles = {m_box.write("variants.csv", variants)}});
        m_workspace = std::make_unique<Workspace>(m_engine, folder());
        freezeTestSet(*m_workspace,
                      {.name = "frozen", .hasNegatives = variants.find("negative") != std::string::npos},
                      m_progress);
        return readQueryFile(exportTestSet(m_workspace->project(), {}, folder() / "exported").files.at(0))
            .rows;
    }
    std::vector<QueryRow> twelveMoments() {
        std::string queries;
        std::string variants = "id,variant,kind,component\n";
        for (int id = 0; id < 12; ++id) {
            queries += concat(R"({"qid": )", id, R"(, "query": "dog )", id, R"(", "duration": 30, "vid": "v)",
                              id, R"(", "relevant_windows": [[0, 10]]})", '\n');
            variants += concat(id, ",hound ", id, ",positive,\n", id, ",cat ", id, ",negative,subject\n");
        }
        return freezeAndExport("val.jsonl", queries, variants);
    }
    /// As a script would that finds the moment only when its text has one of `known`.
    std::filesystem::path runScript(const std::vector<QueryRow>& rows, const std::vector<std::string>& known,
                                    int end = 10) {
        std::string lines;
        for (const QueryRow& row : rows) {
            const bool finds = std::ranges::count(known, lowerWords(row.query.text).at(0)) > 0;
            lines += concat(R"({"qid": )", row.query.id, R"(, "pred_relevant_windows": [[)",
                            finds ? concat("0, ", end, ", 0.9") : "20, 30, 0.1", "]]}\n");
        }
        return m_box.write(concat(joined(known, "-"), end, ".jsonl"), lines);
    }
    static double figure(const RobustnessTable& table, Condition condition, const std::string& metric) {
        return table.rows.at(0).cells.at(condition).at(metric).value;
    }
    ScoreReport score(const std::string& truth, const std::string& predictions) {
        return scoreFiles({{m_box.write("truth", truth)}, {m_box.write("predicted", predictions)}},
                          m_progress);
    }
    static std::string matrixFile(std::size_t rows, std::size_t columns, const std::vector<float>& values) {
        std::string header =
            concat("{'descr': '<f4', 'fortran_order': False, 'shape': (", rows, ", ", columns, "), }");
        header.resize(117, ' ');
        return std::string("\x93NUMPY\x01\x00\x76\x00", 10) + header + '\n' +
               std::string(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float));
    }

private Q_SLOTS:
    void aPairWithSeedsIsComparedAndShown() {
        const std::vector<QueryRow> rows = twelveMoments();
        QCOMPARE(rows.size(), 36U);
        const ImportRequest base{
            .predictions = {{runScript(rows, {"dog"}), runScript(rows, {"dog"}, 9)}, {}, {"mine", "base"}}};
        QCOMPARE(import(base).coverage.at(1).predicted, 36U);
        QVERIFY(import(base).coverage.at(1).wasPresent);
        import({.predictions = {{runScript(rows, {"dog", "hound"})}, {}, {"mine", "enhanced"}}});

        const RobustnessTable table = evaluate(*m_workspace, {}, m_progress).table;
        QCOMPARE(table.rows.size(), 4U);
        QCOMPARE(table.rows[1].seeds, 2U);
        QCOMPARE(figure(table, Condition::HardNegative, "accuracy/subject"), 100.0);
        const Difference primary = *std::ranges::find(table.differences, true, &Difference::isPrimary);
        QCOMPARE(primary.condition, Condition::Rewritten);
        QCOMPARE(primary.fixed, 12U);
        QCOMPARE(primary.verdict, Difference::Verdict::Better);

        const Corpus corpus = loadCorpus(m_workspace->project());
        const ProbeResult shown =
            probe(*m_workspace, corpus, {corpus.videos[3], corpus.queries[3]}, m_progress);
        QCOMPARE(shown.set.variants.at(1).text, "hound 3");
        QCOMPARE(shown.base.outcomes.at(1).grounding.value().span, (Span{20, 30}));
        QCOMPARE(shown.enhanced.value().outcomes.at(1).iou, 1.0);
    }

    void aFrozenSetAndItsManifestOutliveEveryChange() {
        const std::vector<QueryRow> rows = twelveMoments();
        import({.predictions = {{runScript(rows, {"dog"})}, {}, {"mine"}}});
        const Evaluation first =
            evaluate(*m_workspace, {.conventions = {.thresholds = {0.4}}, .seed = 5}, m_progress);
        const auto file = m_box.write("out/manifest.json", serializeManifest(first.manifest, m_box / "out"));

        import({.queryFiles = {m_box.write("more-train.csv", "video,start,end,text\nw,20,30,dog\n")},
                .variantFiles = {m_box.write("more.csv", "id,variant\n0,puppy 0\n")},
                .predictions = {{runScript(rows, {"hound"})}, {}, {"mine"}, {}, true}});
        QVERIFY(
            errorOf([&] { freezeTestSet(*m_workspace, {"frozen"}, m_progress); }).contains("other contents"));
        const TestSet later = freezeTestSet(*m_workspace, {"later"}, m_progress);
        QCOMPARE(concat(later.wordings.at(1).number), rows.at(1).query.id);
        QCOMPARE(figure(evaluate(*m_workspace, {}, m_progress).table, Condition::Original, "R1@0.5"), 0.0);

        const Manifest manifest = readManifest(file);
        const RobustnessTable again = tableOf(Project(manifest.project), manifest, m_progress);
        QCOMPARE(figure(again, Condition::Original, "R1@0.4"), 100.0);
        QCOMPARE(figuresDigestOf(again), manifest.figuresDigest);
        QCOMPARE(again.notes, first.table.notes);
    }

    void aSetCanHaveAStatedCountOfRewrites() {
        twelveMoments();
        import({.variantFiles = {m_box.write("two.csv", "id,variant\n0,puppy 0\n0,pup 0\n")}});
        const TestSet set =
            freezeTestSet(*m_workspace, {.name = "two", .rewrites = 2, .hasNegatives = false}, m_progress);
        QCOMPARE(set.wordings.size(), 12U + 2);
    }

    void aFailedImportOfPredictionsChangesNothing() {
        const std::vector<QueryRow> rows = twelveMoments();
        const auto stray = m_box.write("stray.jsonl", R"({"qid": 99, "pred_relevant_windows": [[0, 1, 1]]})");
        QVERIFY(errorOf([&] {
                    import({.predictions = {{runScript(rows, {"dog"}), stray}, {}, {"mine"}}});
                }).contains("none of its predictions"));
        QVERIFY(m_workspace->project().predictionRuns().empty());
        QVERIFY(errorOf([&] {
                    import({.predictions = {{runScript(rows, {"dog"})}, {}, {"SigLIP"}}});
                }).contains("another kind"));
    }

    void aQuestionsNegativeIsAnOrdinaryQuestion() {
        const std::vector<QueryRow> rows =
            freezeAndExport("val.csv",
                            "video,frame_count,width,height,question,answer,qid,type,a0,a1,a2,a3,a4\n7,1,1,1,"
                            "why run,2,4,CW,a,b,late,d,e\n",
                            "video,query,variant,kind\n7,why run,what is the running for,positive\n7,why "
                            "run,early,negative\n");
        QCOMPARE(rows.at(2).query.options,
                 (std::vector<std::string>{"early", "early", "late", "early", "early"}));
        import(
            {.predictions = {{m_box.write("qa.json", concat(R"({"7_4": {"prediction": 2}, ")",
                                                            rows[1].query.id, R"(": {"prediction": 0}, ")",
                                                            rows[2].query.id, R"(": {"prediction": 2}})"))},
                             {},
                             {"mine"}}});
        const RobustnessTable table = evaluate(*m_workspace, {}, m_progress).table;
        QCOMPARE(figure(table, Condition::Original, "accuracy/causal"), 100.0);
        QCOMPARE(figure(table, Condition::Consistency, "same answer"), 0.0);
        QCOMPARE(figure(table, Condition::HardNegative, "accuracy"), 100.0);
    }

    void aMatrixHasAColumnForEachVideoOrEachRow() {
        freezeAndExport("test.csv", "key,vid_key,video_id,sentence\nr0,m,a,one\nr1,m,b,two\n",
                        "id,variant\nr1,second\n");
        const auto importMatrix = [&](const std::string& model, std::size_t columns,
                                      const std::vector<float>& values) {
            import({.predictions = {
                        {m_box.write("scores.npy", matrixFile(values.size() / columns, columns, values))},
                        {},
                        {model}}});
            return figuresDigestOf(evaluate(*m_workspace, {{model}}, m_progress).table);
        };
        QCOMPARE(importMatrix("by video", 2, {9, 1, 1, 9, 5, 4}),
                 importMatrix("by row", 3, {9, 1, 1, 1, 9, 9, 5, 4, 4}));
        QCOMPARE(
            figure(evaluate(*m_workspace, {{"by row"}}, m_progress).table, Condition::Rewritten, "t2v/MnR"),
            2.0);
        const Corpus corpus = loadCorpus(m_workspace->project());
        const ModelReport shown =
            probe(*m_workspace, corpus, {corpus.videos[1], corpus.queries[1]}, m_progress).base;
        QCOMPARE(shown.outcomes.at(1).rank, 2.0);
        QCOMPARE(shown.outcomes.at(1).top.at(0).video.name(), "a");
        QVERIFY(errorOf([&] { importMatrix("turned", 3, {1, 2, 3, 4, 5, 6}); }).contains("texts by videos"));
    }

    void withoutIdsPredictionsGoByTextOrByRowNumber() {
        const std::string truth = "a 0 10##one\na 9 8##reversed\nb 0 10##two\nb 0 10##two\n";
        for (const char* predictions : {"video,query,pred_start,pred_end\nb.mp4,Two.,0,10\na,one,0,10\n",
                                        "qid,start,end\n3,0,10\n1,20,30\n0,0,10\n2,0,10\n"}) {
            QCOMPARE(figure(score(truth, predictions).table, Condition::Original, "mIoU"), 100.0);
        }
        QVERIFY(errorOf([&] {
                    score(truth, "qid,start,end\n1,0,10\n2,0,10\n");
                }).contains("none of its predictions"));
    }

    void whatIsMissingOrSuspectIsAMissAndIsListed() {
        const ScoreReport report =
            score("id,video,start,end,text\n1,a,0,10,x\n2,b,0,10,y\n3,c,0,10,z\n4,d,0,10,w\n",
                  R"({"qid": 1, "vid": "a", "pred_relevant_windows": [[0, 10, 1], [5, 5, 0]]}
{"qid": 1, "vid": "a", "pred_relevant_windows": [[20, 30, 1]]}
{"qid": 2, "vid": "c", "pred_relevant_windows": [[0, 10, 1]]}
{"qid": 9, "vid": "d", "pred_relevant_windows": [[0, 10, 1]]})");
        QCOMPARE(figure(report.table, Condition::Original, "R1@0.5"), 25.0);
        QCOMPARE(report.table.rows[0].missing, 3U);
        std::vector<std::pair<Kind, int>> noted;
        std::ranges::transform(report.notes, std::back_inserter(noted),
                               [](const ImportNote& note) { return std::pair(note.kind, note.line); });
        const std::pair none(Kind::MissingPrediction, 0);
        QVERIFY(noted == (std::vector<std::pair<Kind, int>>{{Kind::Duplicate, 2},
                                                            {Kind::SetAside, 3},
                                                            {Kind::SetAside, 4},
                                                            none,
                                                            none,
                                                            none,
                                                            {Kind::Suspect, 0}}));
    }

    void aScriptThatIgnoresTheTextIsNoticed() {
        std::vector<QueryRow> rows = twelveMoments();
        const ImportReport report =
            import({.predictions = {{runScript(rows, {"dog", "hound", "cat"})}, {}, {"deaf"}}});
        QVERIFY(std::ranges::count(report.notes, "Every query has the same prediction.",
                                   &ImportNote::detail) == 1);
    }

    void aLoggedLossShowsOnItsQuery() {
        twelveMoments();
        const auto log = m_box.write(
            "loss.jsonl",
            R"({"step": 1, "id": "3", "positive": "dog 3", "weight": 0.5, "losses": {"subject": 0.9}}
{"step": 7, "id": "3", "positive": "dog 3", "weight": 0.5, "losses": {"subject": 0.25}}
)");
        const std::vector<QueryRow> rows = readQueryFile(folder() / "exported.jsonl").rows;
        QCOMPARE(import({.predictions = {{runScript(rows, {"dog"})}, log, {"mine"}}}).lossRecords, 2);
        const Corpus corpus = loadCorpus(m_workspace->project());
        const ModelReport shown =
            probe(*m_workspace, corpus, {corpus.videos[3], corpus.queries[3]}, m_progress).base;
        QCOMPARE(shown.bridging.rows.at(0).terms.at(0).loss, 0.25);
        QCOMPARE(shown.bridging.total, 0.125);
    }
};

PARALENS_TEST(predictions, PredictionsTest)

} // namespace paralens::test

#include "predictions_test.moc"
