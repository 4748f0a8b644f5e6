#include "domain/text.h"
#include "models/architectures.h"
#include "support/real_models.h"
#include "support/registry.h"
#include "support/scenes.h"
#include "workflows/import.h"
#include "workflows/rewrite_setup.h"
#include "workflows/train.h"

#include <QTest>

#include <fstream>
#include <regex>

namespace paralens::test {

class WeakSupervisionTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(Device::Cpu), ModelLibrary()};
    Progress m_progress;

    /// The scenes, with the start and end of every query, val's too, replaced as `spans` says.
    std::unique_ptr<Workspace> projectWith(const std::string& name, const char* spans) {
        const Scenes scenes(m_box, name, 24, false);
        const std::string table = concat(std::ifstream(scenes.queries).rdbuf());
        const auto queries =
            m_box.write(name + "-changed.csv", std::regex_replace(table, std::regex(R"(,\d,\d,)"), spans));
        importInto(m_box / name, {.queryFiles = {queries}, .features = {{scenes.features}, "i3d", 1}},
                   m_progress);
        auto workspace = std::make_unique<Workspace>(m_engine, m_box / name);
        saveRewriteSetup(*workspace, {{.preset = "grammar"}});
        return workspace;
    }

    /// Of `base` and `full`. The second also chooses negatives and attributes, which spans could steer.
    std::vector<std::string> checkpointsOf(Workspace& workspace, std::string_view model) {
        const Grid grid{
            {{.model = std::string(model), .settings = parseSettings("width=16 layers=1 clips=8 epochs=2")}},
            {"full"}};
        std::vector<std::string> digests;
        std::ranges::transform(runExperiment(workspace, {grid}, 0, m_progress), std::back_inserter(digests),
                               [](const TrainedRun& trained) { return trained.run.checkpoint; });
        return digests;
    }

private Q_SLOTS:
    void initTestCase() { REQUIRE_DEFAULT_MODELS(); }

    void noSpanReachesTrainingOrTheChoiceOfEpoch() {
        const auto labelled = projectWith("labelled", "$&");
        const auto mislabelled = projectWith("mislabelled", ",1,3,");
        const auto captioned = projectWith("captioned", ",,,");
        int compared = 0;
        for (const Architecture& architecture : architectures()) {
            if (architecture.isWeaklySupervised && architecture.isReduced) {
                const std::vector<std::string> checkpoints = checkpointsOf(*labelled, architecture.name);
                QCOMPARE(checkpointsOf(*mislabelled, architecture.name), checkpoints);
                QCOMPARE(checkpointsOf(*captioned, architecture.name), checkpoints);
                ++compared;
            }
        }
        QCOMPARE(compared, 2);
        QVERIFY(checkpointsOf(*labelled, "2dtan-small") != checkpointsOf(*mislabelled, "2dtan-small"));
    }
};

PARALENS_TEST(weak_supervision, WeakSupervisionTest)

} // namespace paralens::test

#include "weak_supervision_test.moc"
