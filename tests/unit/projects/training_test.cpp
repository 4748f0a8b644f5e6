#include "domain/error.h"
#include "domain/text.h"
#include "reports/table_formats.h"
#include "support/registry.h"
#include "support/scenes.h"
#include "unit/review/review_fixture.h"
#include "workflows/evaluate.h"
#include "workflows/evaluation/test_sets.h"
#include "workflows/import.h"
#include "workflows/models/model_factory.h"
#include "workflows/probe.h"
#include "workflows/rewrite_setup.h"
#include "workflows/train.h"
#include "workflows/training/verb_swaps.h"

#include <QTest>

namespace paralens::test {

class TrainingTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(Device::Cpu), ModelLibrary()};
    Progress m_progress;

    std::unique_ptr<Workspace> projectOf(const std::string& name, int firstVal = 24,
                                         bool altersTest = false) {
        const Scenes scenes(m_box, name, firstVal, altersTest);
        importInto(m_box / name, {.queryFiles = {scenes.queries}, .features = {{scenes.features}, "i3d", 1}},
                   m_progress);
        auto workspace = std::make_unique<Workspace>(m_engine, m_box / name);
        saveRewriteSetup(*workspace, {{.preset = "grammar"}});
        return workspace;
    }
    static Grid gridOf(std::vector<std::string> recipes, const std::string& settings = {}) {
        return {{{.model = "mmn-small",
                  .settings = parseSettings("width=16 layers=1 clips=8 tuned-layers=1 epochs=2 batch=8 " +
                                            settings)}},
                std::move(recipes)};
    }
    std::vector<TrainedRun> run(Workspace& workspace, const Grid& grid) {
        return runExperiment(workspace, {grid}, 0, m_progress);
    }

private Q_SLOTS:
    void initTestCase() { REQUIRE_DEFAULT_MODELS(); }

    void learnsAndKeepsTheEpochThatIsBestOnVal() {
        const auto workspace = projectOf("learns");
        const TrainedRun trained =
            run(*workspace, gridOf({"base"}, "epochs=20 learning-rate=0.01 dropout=0")).at(0);
        const double best = *std::ranges::max(trained.epochs, {}, &EpochRecord::validation).validation;
        QCOMPARE(trained.epochs.at(trained.run.chosenEpoch - 1).validation, best);
        const auto figureOn = [&](const std::string& split) {
            const RobustnessTable table = evaluate(*workspace, {.split = split}, m_progress).table;
            return table.rows.at(0).cells.at(Condition::Original).at("R1@0.5").value;
        };
        QCOMPARE_LT(std::abs(figureOn("val") - best), 1e-3);
        QCOMPARE_GT(figureOn("test"), 85);
    }

    void withoutValATenthOfTheVideosIsHeldOutAndRecorded() {
        const auto workspace = projectOf("held", 30);
        const TrainedRun trained = run(*workspace, gridOf({"base"})).at(0);
        QCOMPARE(trained.run.queries, 27 * 2);
        QVERIFY(trained.epochs.back().validation);
        const std::vector<std::string> heldOut =
            workspace->project().runDetails(trained.run.id).heldOutVideos;
        QCOMPARE(heldOut.size(), 3U);
        for (const Video& video : loadCorpus(workspace->project()).videos) {
            const bool isTest = std::stoi(video.name().substr(4)) >= 30;
            QCOMPARE(workspace->project().runSawVideo(trained.run.id, video),
                     !isTest && std::ranges::count(heldOut, video.name()) == 0);
        }
    }

    void nothingOfTheTestSplitReachesTraining() {
        const auto plain = projectOf("plain");
        const auto altered = projectOf("altered", 24, true);
        freezeTestSet(*altered, {.name = "frozen"}, m_progress);
        for (const Query& query : altered->project().queries()) {
            if (query.split == "test") {
                altered->project().addOutsideVariant(query.id, {"somebody acts", VariantKind::Positive});
            }
        }
        const Run trained = run(*altered, gridOf({"full"})).back().run;
        QCOMPARE(trained.checkpoint, run(*plain, gridOf({"full"})).back().run.checkpoint);
        const std::vector<std::string> seen = altered->project().runDetails(trained.id).wordingKeys;
        QCOMPARE_GT(seen.size(), 20U);
        QVERIFY(std::ranges::none_of(
            seen, [](const std::string& key) { return key.find("night") != std::string::npos; }));
    }

    /// A stored score equals that of the bare text, so no attribute, chosen by the true video, has followed
    /// it.
    void attributesPlayNoPartInScoring() {
        const auto workspace = projectOf("attributes");
        const Run trained = run(*workspace, gridOf({"full"})).back().run;
        const TestSet set = freezeTestSet(*workspace, {.name = "frozen"}, m_progress);
        evaluate(*workspace, {.testSet = "frozen"}, m_progress);
        const Project& project = workspace->project();
        const std::vector<PredictionRun> stored = project.predictionRuns();
        const Predictions predictions =
            project.predictions(std::ranges::find(stored, "full", &PredictionRun::recipe)->id);
        ModelFactory factory(*workspace, ModelRoster(project).resolve({}), m_progress);
        const std::unique_ptr<BaseModel> model = factory.trained(trained);
        const Corpus corpus = loadCorpus(project);
        int compared = 0;
        for (std::size_t index = 0; index < set.wordings.size(); ++index) {
            if (const std::optional<double> score = predictions.byWording[index].score) {
                const Query& query = set.queries[set.wordings[index].query];
                const Claim bare{set.wordings[index].text, {query.span}};
                const SharedFeatures video = factory.readyFeatures(*corpus.videoWithId(query.videoId));
                QCOMPARE_LT(std::abs(model->score(*video, {&bare, 1})[0] - *score), 0.05);
                ++compared;
            }
        }
        QCOMPARE_GT(compared, 40);
    }

    void onlyApprovedVariantsAreTrainedOn() {
        const auto workspace = projectOf("approved");
        Grid grid = gridOf({"swap"}, "epochs=6");
        grid.approvedOnly = true;
        QVERIFY(errorOf([&] { run(*workspace, grid); }).contains("has been approved"));
        Project& project = workspace->project();
        const std::string query = project.queries().front().id;
        act(project, "a", [&](ReviewAction& action, const auto&) {
            action.write({query, ItemKind::Positive, "the door is opened"});
            action.write({query, ItemKind::Negative, "a woman paints the door"});
        });
        const Run trained = run(*workspace, grid).back().run;
        QCOMPARE(trained.recipe, "swap+approved");
        QCOMPARE(project.runDetails(trained.id).wordingKeys.size(), 3U + 2);
        QVERIFY(project.runSawWording(trained.id, "the door is opened") &&
                project.runSawWording(trained.id, "a woman paints the door"));
    }

    void aSwappedVerbEndsAlikeAndIsNotTrueOfTheMoment() {
        std::vector<Query> queries;
        std::vector<TrainingItem> items;
        for (int index = 0; index < 30; ++index) {
            const std::string verb = std::array{"runs", "sings", "cooks", "jumping", "reading"}[index % 5];
            // The first two of each five are about one video.
            queries.push_back({concat(index), "", index % 5 == 1 ? index : index + 1,
                               concat("brunswick ", index, ' ', verb), "train"});
            items.push_back({{{}, {queries.back().text}}, {.words = {{verb, 0, Component::Verb}}}});
        }
        setVerbSwaps(queries, items);
        std::set<std::string> changes;
        for (const TrainingItem& item : items) {
            for (const std::string& text : item.verbSwaps) {
                QVERIFY(text.starts_with("brunswick "));
                changes.insert(item.variants.words[0].word + '>' + lowerWords(text).back());
            }
        }
        QCOMPARE(joined({changes.begin(), changes.end()}, " "),
                 "cooks>runs cooks>sings jumping>reading reading>jumping runs>cooks sings>cooks");
    }

    void finishedCellsAreNeverTrainedAgain() {
        const auto workspace = projectOf("cells");
        const auto fresh = [&](const Grid& grid) {
            return std::ranges::count(run(*workspace, grid), false, &TrainedRun::wasFinished);
        };
        const auto seedsOf = [&](const ModelName& name) {
            return ModelRoster(workspace->project()).resolve(name).runs;
        };
        Grid grid = gridOf({"no-attributes"});
        QCOMPARE(fresh(grid), 2);
        QCOMPARE(fresh(grid), 0);
        grid.seeds = {0, 1};
        grid.recipes.emplace_back("augment");
        QCOMPARE(fresh(grid), 4);
        const std::vector<Run> first = seedsOf({"mmn-small", "no-attributes"});
        QCOMPARE(first.size(), 2U);

        QCOMPARE(fresh(gridOf({"no-attributes"}, "lambda=1")), 1); // the base has no lambda
        QCOMPARE(seedsOf({"mmn-small", "no-attributes"}).size(), 1U);
        QCOMPARE(fresh(grid), 0);
        QCOMPARE(seedsOf({"mmn-small", "no-attributes"}).back().checkpoint, first.back().checkpoint);
        grid.models[0].name = "mine";
        QCOMPARE(fresh(grid), 0);
        QCOMPARE(seedsOf({"mine", "base"}).size(), 2U);

        const Evaluation all = evaluate(*workspace, {.model = {"mine", "all"}}, m_progress);
        QCOMPARE(all.table.rows.size(), 3U + 2);
        QCOMPARE(all.table.rows[1].name, "mine (base)");
        const RobustnessTable pair =
            evaluate(*workspace, {.model = {"mine", "no-attributes"}}, m_progress).table;
        QCOMPARE(all.table.rows[2].differences.at(1).estimate.value, pair.differences.at(1).estimate.value);
        QCOMPARE(tableAsCsv(tableOf(workspace->project(), all.manifest, m_progress)), tableAsCsv(all.table));
        QVERIFY(tableAsText(all.table).find("Each recipe less B") != std::string::npos);
    }

    void aCancelledTrainingGoesOnToTheSameResult() {
        const auto workspace = projectOf("cancelled");
        const Grid grid = gridOf({"full"}, "epochs=3");
        Progress cancelled;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 runExperiment(*workspace, {grid}, 0, cancelled, [&](const TrainedRun& each) {
                                     if (each.name.recipe == "full" && each.epochs.size() == 2) {
                                         cancelled.cancel();
                                     }
                                 }));
        QCOMPARE(workspace->project().runs().size(), 1U);
        std::vector<std::size_t> epochs;
        const auto resumed = runExperiment(*workspace, {grid}, 0, m_progress, [&](const TrainedRun& each) {
            epochs.push_back(each.epochs.size());
        });
        QCOMPARE(epochs, (std::vector<std::size_t>{3, 2, 3, 3}));
        QCOMPARE(resumed.back().run.checkpoint, run(*projectOf("whole"), grid).back().run.checkpoint);
        QVERIFY(is_empty(m_box / "cancelled/checkpoints/unfinished"));
    }

    void anyTwoTrainedModelsFillTheViews() {
        const auto workspace = projectOf("views");
        runExperiment(*workspace, {gridOf({"base"}, "text=lstm"), {{{"i3d"}}, {"base"}}}, 0, m_progress);
        const Corpus corpus = loadCorpus(workspace->project());
        ProbeRequest request{corpus.videos[0], corpus.queries[0]};
        request.models = {{"i3d", "base"}, ModelName{"mmn-small-lstm", "base"}};
        ProbeMemory memory;
        request.memory = &memory;
        const ProbeResult first = probe(*workspace, corpus, request, m_progress);
        std::filesystem::remove_all(m_box / "views/checkpoints");
        const ProbeResult result = probe(*workspace, corpus, request, m_progress);
        QCOMPARE(result.enhanced.value().outcomes.at(0).rank, first.enhanced.value().outcomes.at(0).rank);
        for (const ModelReport* report : {&result.base, &result.enhanced.value()}) {
            QVERIFY(report->outcomes.at(0).grounding && report->outcomes.at(0).rank);
            QVERIFY(!report->attributes.chosen.empty());
            QCOMPARE_GT(report->bridging.total, 0);
        }
    }

    void aFaultyExperimentIsRefusedBeforeAnythingIsTrained() {
        const auto workspace = projectOf("faulty");
        const auto refusal = [&](const std::string& json) {
            return errorOf([&] {
                const auto file = m_box.write(
                    "faulty.json", R"([{"models": "mmn-small", "recipes": "base"}, )" + json + "]");
                runExperiment(*workspace, readExperiment(file, 0), 0, m_progress);
            });
        };
        for (const auto& [json, cause] : std::map<std::string, QString>{
                 {R"({"models": "mmn-tiny"})", "mmn-tiny"},
                 {R"({"models": "xpool"})", "needs texts and frames in one space"},
                 {R"({"models": "justask"})", "options"},
                 {R"({"recipes": ["fuller"]})", "fuller"},
                 {R"({"recipe": "full"})", "\"recipe\" means nothing"},
                 {R"({"generators": []})", "is empty"},
                 {R"({"seeds": 2.5})", "a whole number"},
                 {R"({"seeds": 1000})", "from 1 to 100"},
                 {R"({"models": {"model": "mmn-small", "settings": {"width": 32}}})", "Give each a name"},
                 {R"({"models": {"model": "mmn", "name": "i3d"}})", "another kind of model"},
                 {R"({"models": )", "not JSON"}}) {
            QVERIFY2(refusal(json).contains(cause), qPrintable(refusal(json)));
        }
        QVERIFY(workspace->project().runs().empty());
    }

    void anExperimentFileIsReadAsPeopleWriteIt() {
        Experiment expected{{{{"mmn-small", "i3d", "wide", {{"learning-rate", "0.001"}, {"text", "lstm"}}}},
                             {"full"},
                             {"grammar"},
                             {7, 8},
                             "train",
                             true}};
        QVERIFY(
            readExperiment(m_box.write("loose.json",
                                       "\xEF\xBB\xBF// mine\r\n"
                                       R"({"Models": {"model": "mmn-small", "features": "i3d", "name": "wide",
                  "settings": {"learning_rate": 1e-3, "text": "lstm"}}, "recipes": "full", "generators": ["grammar"],
                  "seeds": 2, "split": "train", "approved_only": true})"),
                           7) == expected);
        writeExperiment(m_box / "saved.json", expected);
        QVERIFY(readExperiment(m_box / "saved.json", 0) == expected);
    }
};

PARALENS_TEST(training, TrainingTest)

} // namespace paralens::test

#include "training_test.moc"
