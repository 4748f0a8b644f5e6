#include "demo/bundle.h"

#include "demo/anonymity.h"
#include "demo/detail/demo_json.h"
#include "demo/report.h"
#include "demo/stage.h"
#include "domain/error.h"
#include "domain/json.h"
#include "domain/random.h"
#include "formats/zip_archive.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "support/scenes.h"
#include "workflows/import.h"
#include "workflows/rewrite_setup.h"
#include "workflows/train.h"

#include <QFile>
#include <QTest>

namespace paralens::test {

/// On imported features and a trained MMN, with no video file.
class BundleTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};
    Progress m_progress;
    Demo m_demo;

    nlohmann::json packedTree() const {
        return nlohmann::json::parse(ZipReader(m_box / "a.pldemo").text("demo.json"));
    }
    QString refusalOf(const nlohmann::json& tree) {
        writeZip(m_box / "b.pldemo", {"demo.json", tree.dump()}, {});
        return errorOf([&] { openBundle(m_box / "b.pldemo", m_progress); });
    }

private Q_SLOTS:
    void initTestCase() {
        REQUIRE_DEFAULT_MODELS();
        const Scenes scenes(m_box, "scenes", 12);
        importInto(m_box / "project",
                   {.queryFiles = {scenes.queries}, .features = {{scenes.features}, "i3d", 1}}, m_progress);
        Workspace workspace(m_engine, m_box / "project");
        saveRewriteSetup(workspace, {{.preset = "grammar"}});
        runExperiment(
            workspace,
            {{.models =
                  {{.model = "mmn-small",
                    .settings = {{"width", "16"}, {"layers", "1"}, {"text", "frozen"}, {"epochs", "1"}}}},
              .recipes = {"augment"},
              .seeds = {0}}},
            0, m_progress);
        const Query query = loadCorpus(workspace.project()).queries.front();
        saveTours(m_box / "project",
                  {{"Tour", {{.video = query.videoName, .text = query.text, .note = "<i>"}}}});
        m_demo = recordDemo(workspace, tourNamed(m_box / "project", "tour"), {}, m_progress);
        writeBundle(m_demo, m_box / "a.pldemo", nullptr, m_progress);
    }

    void aBundleGivesTheSameResultsCachedAndLive() {
        std::filesystem::remove_all(m_box / "project");
        const Bundle bundle = openBundle(m_box / "a.pldemo", m_progress);
        QCOMPARE(bundle.demo.cases.size(), m_demo.cases.size());
        QCOMPARE(bundle.demo.table->rows[0].cells.at(Condition::Original).at("mIoU").value,
                 m_demo.table->rows[0].cells.at(Condition::Original).at("mIoU").value);
        QVERIFY(!bundle.demo.live->networks().contains("siglip"));
        const ProbeResult& cached = bundle.demo.cases.front().result;
        QVERIFY(cached.isCached && cached.videoSeen && cached.video.name() == "video-1");

        Stage stage(m_engine, bundle.demo, 0);
        const ProbeResult live = stage.probe(cached.video, cached.query.text, m_progress, {});
        QVERIFY(!live.isCached && live.videoSeen && live.wordingSeen == cached.wordingSeen);
        for (const auto& [variant, outcome] : cached.enhanced->outcomes) {
            QCOMPARE(live.enhanced->outcomes.at(variant).grounding->span, outcome.grounding->span);
        }
    }

    void aBundleNamesNoPathNetworkOrWorker() {
        nlohmann::json tree = packedTree();
        tree["cases"][0]["result"]["video"]["featureFiles"]["i3d"] = "../../../escaped";
        QVERIFY(refusalOf(tree).contains("-0.safetensors in it is missing"));
        for (const auto& [pointer, value] : {std::pair{"/live/index/encoder", "/some/folder"},
                                             {"/live/featureSets/0/textEncoder", "worker:mine"},
                                             {"/live/trainings/0/run/model", "mine"}}) {
            tree = packedTree();
            tree[nlohmann::json::json_pointer(pointer)] = value;
            QVERIFY2(refusalOf(tree).contains("damaged"), pointer);
        }
        tree["paralens_demo"] = 2;
        QVERIFY(refusalOf(tree).contains("newer version"));
        QVERIFY(errorOf([&] {
                    openBundle(m_box.write("c.pldemo", "PK"), m_progress);
                }).contains("cannot be opened"));
    }

    /// The report reads all that the views do.
    void whateverIsChangedInItIsRefusedOrCanBeShown() {
        nlohmann::json whole = packedTree();
        whole["cases"] = nlohmann::json::array({whole["cases"][0]});
        whole["live"] = nullptr;
        std::vector<nlohmann::json::json_pointer> places;
        const nlohmann::json flat = whole.flatten();
        for (const auto& leaf : flat.items()) {
            if (leaf.key().find("/frameLogits/") == std::string::npos &&
                leaf.key().find("/ranked/") == std::string::npos) {
                places.emplace_back(leaf.key());
            }
        }
        Random random(1);
        int shown = 0;
        for (int trial = 0; trial < 300; ++trial) {
            nlohmann::json tree = whole;
            const auto& place = places[random.below(places.size())];
            const std::array<nlohmann::json, 4> values{-7, 1'000'000, nullptr, nlohmann::json::array()};
            tree[random.chance(0.5) ? place : place.parent_pointer()] =
                values.at(random.below(values.size()));
            try {
                writeReport(demoFromJson(tree.dump(), "x"), m_box / "report.html", m_progress);
                ++shown;
            } catch (const Error& error) {
                QVERIFY2(QString(error.what()).startsWith("x: "), error.what());
            }
        }
        QVERIFY(shown > 0 && shown < 300);
    }

    void aCancelledBundleLeavesTheEarlierOne() {
        const std::filesystem::path file = m_box.write("kept.zip", "earlier");
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeZip(file, {"a", "b"}, {{"c", m_box / "a.pldemo"}},
                                                     [](double) { throw Cancelled(); }));
        QCOMPARE(file_size(file), 7U);
    }

    void damagedToursAreNamedAndKept() {
        m_box.write("tours/tours.json", "{\"paralens_tours\": 1, \"tours\": [{}]}");
        QVERIFY(errorOf([&] { loadTours(m_box / "tours"); }).contains("tours.json"));
        const std::vector<Tour> sample = loadTours(PARALENS_TESTS_DIR "/../resources/sample");
        saveTours(m_box / "tours", sample);
        QVERIFY(!sample.at(0).stops.empty() && loadTours(m_box / "tours") == sample);
    }
};

PARALENS_TEST(bundle, BundleTest)

} // namespace paralens::test

#include "bundle_test.moc"
