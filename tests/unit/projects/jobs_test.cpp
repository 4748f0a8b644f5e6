#include "domain/text.h"
#include "files/files.h"
#include "reports/table_formats.h"
#include "support/registry.h"
#include "support/scenes.h"
#include "unit/review/review_fixture.h"
#include "workflows/evaluate.h"
#include "workflows/index.h"
#include "workflows/jobs/merge_results.h"
#include "workflows/jobs/pack_job.h"
#include "workflows/jobs/sealed_file.h"
#include "workflows/jobs/shard.h"
#include "workflows/rewrite.h"
#include "workflows/train.h"

#include <QTest>

#include <fstream>

namespace paralens::test {

class JobsTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(Device::Cpu, Precision::Fp32), ModelLibrary()};
    Progress m_progress;

    /// Three videos, read by a tiny encoder in a folder.
    std::unique_ptr<Workspace> filmed(const std::string& name) {
        importInto(m_box / name, {.videos = {m_box / "videos"}, .queryFiles = {m_box / "queries.csv"}},
                   m_progress);
        auto workspace = std::make_unique<Workspace>(m_engine, m_box / name);
        workspace->project().setIndexSettings({PARALENS_TESTS_DIR "/reference/tiny/siglip"});
        saveRewriteSetup(*workspace, {{.preset = "grammar"}});
        return workspace;
    }
    std::unique_ptr<Workspace> featured(const std::string& name) {
        const Scenes scenes(m_box, name);
        importInto(m_box / name, {.queryFiles = {scenes.queries}, .features = {{scenes.features}, "i3d", 1}},
                   m_progress);
        auto workspace = std::make_unique<Workspace>(m_engine, m_box / name);
        saveRewriteSetup(*workspace, {{.preset = "grammar"}});
        return workspace;
    }
    static Grid smallGrid(std::vector<std::string> recipes, std::vector<std::uint64_t> seeds = {0}) {
        return {{{.model = "mmn-small",
                  .settings = parseSettings("width=16 layers=1 clips=8 tuned-layers=1 epochs=2 batch=16")}},
                std::move(recipes),
                {},
                std::move(seeds)};
    }
    JobFolder pack(Workspace& workspace, JobRequest request, const std::string& suffix = "-job") {
        request.folder = workspace.project().folder().string() + suffix;
        packJob(workspace, request, m_progress);
        return JobFolder(request.folder);
    }
    ShardReport run(const JobFolder& job, Shard shard = {}, const JobSite& site = {}) {
        return runShard(m_engine, job, shard, site, m_progress);
    }
    ResultsReport merge(Workspace& workspace, const JobFolder& job, AfterGap afterGap = AfterGap::Wait) {
        return mergeResults(workspace, std::array{job.layout().folder}, afterGap, m_progress);
    }
    static std::string bytesOf(const std::filesystem::path& file) {
        return concat(std::ifstream(file, std::ios::binary).rdbuf());
    }
    static std::map<std::filesystem::path, std::string> contentsOf(const Project& project) {
        std::map<std::filesystem::path, std::string> contents;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(project.folder())) {
            if (entry.is_regular_file() && entry.path().extension() != ".sqlite-shm") {
                contents[entry.path()] = digestOf(bytesOf(entry.path()));
            }
        }
        return contents;
    }
    static QStringList runsOf(const Project& project) {
        QStringList runs;
        for (const Run& run : project.runs()) {
            runs += QString::fromStdString(concat(run.name, ' ', run.recipe, ' ', run.seed, ' ',
                                                  run.baseRunId, ' ', run.firstSeedRunId, ' ', run.madeFrom,
                                                  ' ', run.checkpoint));
        }
        return runs;
    }

private Q_SLOTS:
    void initTestCase() { m_box.makeColourDataset(); }

    void shardsAreNamedFromOne() {
        QCOMPARE(Shard::named("2/8")->number, 2);
        for (const char* text : {"0/3", "4/3", "1/0", "3", "-1/2", "1/2x", "1/1001", ""}) {
            QVERIFY2(!Shard::named(text), text);
        }
    }

    void aFailedShardRunsAgainAloneAndMergingTwiceChangesNothing() {
        const auto workspace = filmed("mapped");
        const JobFolder job =
            pack(*workspace, {.indexes = true, .paths = {{m_box / "videos", m_box / "far"}}});
        QVERIFY(!exists(job.layout().folder / "videos") && exists(job.layout().folder / "models"));
        copy(m_box / "videos", m_box / "far");
        rename(m_box / "far/second.mp4", m_box / "second.mp4");
        QCOMPARE(run(job, {1, 2}).failures.size(), 0U);
        QVERIFY(run(job, {2, 2}).failures.at(0).find("far/second.mp4: the video is not there") !=
                std::string::npos);
        copy_file(m_box / "far/third.mp4", m_box / "far/second.mp4");
        QVERIFY(run(job, {2, 2}).failures.at(0).find("not the same file") != std::string::npos);
        QCOMPARE(job.unfinishedParts(m_progress), std::vector<std::size_t>{1});
        const ResultsReport early = merge(*workspace, job);
        QCOMPARE(std::pair(early.videos, early.missing), std::pair(2UL, 1UL));

        QCOMPARE(run(job, {2, 2}, {{{m_box / "videos", m_box / "."}}}).failures.size(), 0U);
        QCOMPARE(run(job).wereFinished, 3U);
        QCOMPARE(merge(*workspace, job).merged, 1U);
        const auto before = contentsOf(workspace->project());
        QCOMPARE(merge(*workspace, job).merged, 0U);
        QVERIFY(contentsOf(workspace->project()) == before);
        QCOMPARE(indexProject(*workspace, m_progress).newlyIndexed, 0);

        const auto direct = filmed("direct");
        indexProject(*direct, m_progress);
        for (const Video& video : direct->project().videos()) {
            const Matrix &ours = workspace->features().load(video)->frames,
                         &theirs = direct->features().load(video)->frames;
            QCOMPARE(ours.rows(), theirs.rows());
            QCOMPARE_GT(dot(ours.values, theirs.values), static_cast<double>(ours.rows()) - 1e-4);
        }
        QVERIFY(errorOf([&] { pack(*workspace, {.indexes = true}, "-again"); }).contains("already has all"));
        QVERIFY(!exists(m_box / "mapped-again"));
        QVERIFY(errorOf([&] { pack(*workspace, {.rewrites = true}); }).contains("not empty"));
        QVERIFY(exists(job.layout().job()));
    }

    void resultsOfALessExactPrecisionServeHere() {
        REQUIRE_DEFAULT_MODELS();
        const auto workspace = filmed("precision");
        const JobFolder job = pack(*workspace, {.indexes = true, .rewrites = true, .rewriteSplit = "test"});
        Engine server(chooseCompute(Device::Cpu, Precision::Bf16), ModelLibrary());
        QCOMPARE(runShard(server, job, {}, {}, m_progress).failures.size(), 0U);
        QCOMPARE(merge(*workspace, job).queries, 1U);
        QCOMPARE(indexProject(*workspace, m_progress).newlyIndexed, 0);
        QCOMPARE_GT(storedVariants(*workspace, Anchor{"a red screen"}, 0).value().variants.size(), 1U);
        QVERIFY(!storedVariants(*workspace, Anchor{"a green wall"}, 0));
    }

    void aShardedGridIsTheUnshardedOne() {
        REQUIRE_DEFAULT_MODELS();
        const Grid grid = smallGrid({"full"}, {0, 1});
        const auto direct = featured("unsharded");
        runExperiment(*direct, {grid}, 0, m_progress);
        const auto workspace = featured("sharded");
        variantsOf(*workspace, {"a man washes a cup"}, 0, m_progress);
        const JobFolder job = pack(*workspace, {.experiment = {grid}});
        QCOMPARE(job.job().parts.size(), 2U + 4U);
        QCOMPARE(job.job().corpus.queries.size(), 60U);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(job.layout().imported()), {}), 30);

        QCOMPARE(run(job, {3, 3}).forOthers, 2U + 1U); // two queries, and the base that guides seed 1
        const ResultsReport early = merge(*workspace, job);
        QCOMPARE(std::tuple(early.trainings, early.missing, early.waiting), std::tuple(1UL, 1UL, 2UL));
        QCOMPARE(run(job, {1, 3}).failures.size(), 0U);
        QCOMPARE(merge(*workspace, job).trainings, 3U);
        QCOMPARE(runsOf(workspace->project()), runsOf(direct->project()));
        const auto before = contentsOf(workspace->project());
        QCOMPARE(merge(*workspace, job).merged, 0U);
        QVERIFY(contentsOf(workspace->project()) == before);
        const auto tableOf = [&](Workspace& each) {
            return figuresDigestOf(evaluate(each, {.model = {"mmn-small", "all"}}, m_progress).table);
        };
        QCOMPARE(tableOf(*workspace), tableOf(*direct));

        const auto hasty = featured("hasty");
        variantsOf(*hasty, {"a man washes a cup"}, 0, m_progress);
        QCOMPARE(pack(*hasty, {.experiment = {grid}}).id(), job.id());
        remove(job.layout().result(2));
        const ResultsReport skipped = merge(*hasty, job, AfterGap::Merge);
        QCOMPARE(std::pair(skipped.trainings, skipped.waiting), std::pair(2UL, 1UL));
    }

    void aStoppedTrainingGoesOnFromTheJobsFolder() {
        REQUIRE_DEFAULT_MODELS();
        Grid grid = smallGrid({"base"});
        grid.models[0].settings["epochs"] = "30";
        const auto workspace = featured("stopped");
        const JobFolder job = pack(*workspace, {.experiment = {grid}});
        Progress stopping([&](const ProgressReport& report) {
            if (report.activity.starts_with("Training") && report.fraction > 0) {
                stopping.cancel();
            }
        });
        QCOMPARE(errorOf([&] { runShard(m_engine, job, {}, {}, stopping); }), "Cancelled.");
        QVERIFY(!job.result(0) && !is_empty(job.layout().unfinished()));
        std::optional<double> start;
        Progress watching([&](const ProgressReport& report) {
            start = !start && report.activity.starts_with("Training") ? report.fraction : start;
        });
        runShard(m_engine, job, {}, {}, watching);
        QCOMPARE_GT(start.value(), 0);
        QVERIFY(is_empty(job.layout().unfinished()));
        QCOMPARE(job.result(0)->training->run.checkpoint,
                 runExperiment(*workspace, {grid}, 0, m_progress).at(0).run.checkpoint);
    }

    void approvedVariantsAndStoredFeaturesTravelWithAGrid() {
        REQUIRE_DEFAULT_MODELS();
        makeReviewProject(m_box, "approved");
        const auto workspace = filmed("approved");
        act(workspace->project(), "ana", [](ReviewAction& action, const std::vector<ReviewItem>& items) {
            for (const ReviewItem& item : items) {
                action.decide(item.id(), Verdict::Accept);
            }
        });
        const Grid grid{.recipes = {"augment"}, .approvedOnly = true};
        const Run here = runExperiment(*workspace, {grid}, 0, m_progress).back().run;
        const JobFolder job = pack(*workspace, {.experiment = {grid}});
        QCOMPARE(job.job().parts.size(), 2U);
        QVERIFY(!exists(job.layout().folder / "videos"));
        QCOMPARE(run(job).failures, std::vector<std::string>());
        QCOMPARE(job.result(1)->training->run.madeFrom, here.madeFrom);
        QCOMPARE(merge(*workspace, job).trainings, 2U);
        QCOMPARE(workspace->project().runs().size(), 2U);
    }

    void damagedAndForeignResultsAreRefused() {
        const auto workspace = filmed("guarded");
        const JobFolder job = pack(*workspace, {.indexes = true});
        run(job);
        const std::string whole = bytesOf(job.layout().result(0));
        const auto changed = [&](const std::function<void(Parcel&)>& change) {
            Parcel parcel = job.result(0).value();
            change(parcel);
            return sealed(parcel).bytes;
        };
        const std::string nested(100'000, '\x81');
        const std::vector<std::pair<std::string, const char*>> cases{
            {"", "damaged"},
            {whole.substr(0, whole.size() - 1), "damaged"},
            {bytesOf(job.layout().job()), "damaged"},
            {"ParaLens parcel 1 " + digestOf(nested) + '\n' + nested, "damaged"},
            {"ParaLens parcel 99 0\n", "another version"},
            {changed([](Parcel& each) { each.jobId = digestOf("other"); }), "did not pack"},
            {changed([&](Parcel& each) { each.jobId = "../jobs/" + job.id(); }), "did not pack"},
            {changed([](Parcel& each) { each.part = 1; }), "damaged"},
            {changed([](Parcel& each) { each.part = 99; }), "damaged"},
            {changed([](Parcel& each) { each.compute.precision = Precision{9}; }), "damaged"},
            {changed([](Parcel& each) { each.features[0].frames.values.pop_back(); }), "damaged"},
            {changed([](Parcel& each) { each.features[0].frames.values[0] = NAN; }), "damaged"},
            {changed([](Parcel& each) { each.variants.emplace_back(); }), "damaged"},
            {changed([](Parcel& each) { each.training = {{.chosenEpoch = 1}, {.epochs = {{}}}}; }),
             "damaged"}};
        const auto before = contentsOf(workspace->project());
        for (const auto& [bytes, cause] : cases) {
            const ResultsReport report = mergeResults(
                *workspace, std::array{m_box.write("bad.plresult", bytes)}, AfterGap::Wait, m_progress);
            QVERIFY2(report.refusals.size() == 1 && report.refusals[0].find(cause) != std::string::npos,
                     cause);
        }
        QVERIFY(contentsOf(workspace->project()) == before);

        writeAtomically(job.layout().result(0), whole.substr(0, 200));
        const ResultsReport report = merge(*workspace, job);
        QCOMPARE(std::pair(report.merged, report.refusals.size()), std::pair(2UL, 1UL));
        QCOMPARE(run(job).wereFinished, 2U);
        QCOMPARE(bytesOf(job.layout().result(0)), whole);
    }

    void aJobThatIsUnsoundOrOfAnotherVersionDoesNotRun() {
        const JobFolder job = pack(*filmed("unsound"), {.indexes = true});
        const auto failureOf = [&](const std::function<void(Job&)>& change) {
            Job altered = job.job();
            change(altered);
            writeAtomically(job.layout().job(), sealed(altered).bytes);
            return errorOf([&] { run(JobFolder(job.layout().folder)); });
        };
        QVERIFY(failureOf([](Job& each) { each.featureKey += '2'; }).contains("version of ParaLens"));
        QVERIFY(failureOf([](Job& each) { each.inputs = {"../../x"}; }).contains("damaged"));
        QVERIFY(failureOf([](Job& each) { each.index.sampling.frames = 1e12; }).contains("damaged"));
        QVERIFY(
            failureOf([](Job& each) { each.parts.emplace_back(TrainPart{.base = 3}); }).contains("damaged"));
        QVERIFY(failureOf([](Job& each) {
                    each.corpus.featureSets = {{"f", 4, "", "worker:mine"}};
                }).contains("damaged"));
        QVERIFY(!exists(job.layout().results()));
    }
};

PARALENS_TEST(jobs, JobsTest)

} // namespace paralens::test

#include "jobs_test.moc"
