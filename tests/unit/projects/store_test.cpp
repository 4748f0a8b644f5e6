#include "domain/error.h"
#include "domain/text.h"
#include "store/detail/database.h"
#include "store/project.h"
#include "store/project_review.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "workflows/models/roster.h"

#include <QTest>

#include <fstream>

namespace paralens::test {

class StoreTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    std::filesystem::path restore(int version, const std::string& name) const {
        const std::ifstream dump(concat(PARALENS_TESTS_DIR "/reference/projects/version-", version, ".sql"));
        Database(m_box.folder(name) / "project.sqlite").runScript(concat(dump.rdbuf()));
        return m_box / name / "project.sqlite";
    }

private Q_SLOTS:
    void variantsComeBackWhole() {
        const std::string awkward = "'); DROP TABLE variants; -- 门";
        const VariantSet set{{{.text = awkward},
                              {"b",
                               VariantKind::Negative,
                               Step::Word,
                               Component::Verb,
                               "g",
                               0,
                               -1.5,
                               0.25,
                               0.5,
                               {},
                               "why",
                               1,
                               2,
                               3}},
                             {{"w", 0.5, Component::Object}},
                             {{"t", "o", "g", 0.1, "", 2, -1, 1}}};
        Project(m_box / "variants", Project::IfMissing::Create).addVariantSet({awkward}, "maker", set);
        const Project reopened(m_box / "variants");
        QVERIFY(reopened.variantSet({awkward}, "maker") == set);
        QVERIFY(!reopened.variantSet({awkward}, "another maker"));
    }

    void aFailedTransactionLeavesNothing() {
        Project project(m_box / "atomic", Project::IfMissing::Create);
        QVERIFY(!errorOf([&] {
                     project.atomically([&] {
                         project.saveQuery({"1", "v", 0, "text"});
                         throw Error("test", "fails");
                     });
                 }).isEmpty());
        project.saveQuery({"2", "v", 0, "text"});
        QCOMPARE(project.queries().size(), 1U);
    }

    void videosMoveWithTheirProject() {
        Project(m_box / "here", Project::IfMissing::Create)
            .saveVideo({0, m_box / "here/videos/a.mp4", "print", 1, 1});
        std::filesystem::rename(m_box / "here", m_box / "there");
        QCOMPARE(Project(m_box / "there").videos().at(0).path, m_box / "there/videos/a.mp4");
    }

    void aProjectOfVersion1OpensWhole() {
        restore(1, "old");
        const Project project(m_box / "old");
        QCOMPARE(project.videos().at(1).path, m_box / "old/videos/red.mp4");
        QVERIFY(project.queries() ==
                (std::vector<Query>{{"q1", "red", 2, "A red wall.", "train", Span{0, 3.5}},
                                    {"q2", "blue", 1, "A blue wall.", "test"},
                                    {"q3", "absent", 0, "Which colour?", "test", {}, {"red", "blue"}, 1}}));
        const ModelRoster roster(project);
        QVERIFY(roster.pairFor({}) == (ModelPair{{"siglip", "base"}, ModelName{"siglip", "full"}}));
        QVERIFY(project.runSawWording(2, "a red wall") && project.runSawVideo(2, project.videos().at(1)));
    }

    void aProjectOfVersion3OpensWhole() {
        restore(3, "third");
        const Project project(m_box / "third");
        const ResolvedModel model = ModelRoster(project).resolve({});
        QVERIFY(model.name == (ModelName{"i3d", "base"}));
        QCOMPARE(model.runs.size(), 2U);
        QVERIFY(model.runs[1].architecture.empty() && project.runSawWording(model.runs[1].id, "a red wall"));
        const TestSet set = project.testSet(project.testSets().at(0));
        QCOMPARE(set.wordings.at(1).text, "A wall that is blue.");
        QCOMPARE(project.predictionRuns().size(), 4U);
        QVERIFY(!project.predictions(project.predictionRuns().front().id).byWording.at(1).spans.empty());
    }

    void aProjectOfVersion5Or6OpensWhole() {
        for (const int version : {5, 6}) {
            const Project project(restore(version, concat("version", version)).parent_path());
            QCOMPARE(project.videos().at(1).path, project.folder() / "videos/red.mp4");
            QCOMPARE(project.queries().at(1).text, "a sky");
            QCOMPARE(project.runEpochs(project.runs().at(0).id).size(), 2U);
            const TestSet set = project.testSet(project.testSets().at(0));
            QCOMPARE(set.name, "kept");
            QCOMPARE(project.predictions(project.predictionRuns().at(0).id).byWording.size(),
                     set.wordings.size());
            QCOMPARE(ProjectReview::decisions(project).at(0).reviewer, "a");
            QCOMPARE(ProjectReview::decisions(project).size(), ProjectReview::items(project).size());
        }
    }

    void theLatestFixtureIsOfTodaysFormat() {
        Project(m_box / "today", Project::IfMissing::Create).queries();
        const auto schemaOf = [](const std::filesystem::path& file) {
            std::string schema;
            Database(file).forEach("SELECT sql FROM sqlite_schema ORDER BY name",
                                   [&](Row& row) { schema += row.text(); });
            return schema;
        };
        QCOMPARE(schemaOf(m_box / "today/project.sqlite"), schemaOf(restore(6, "latest")));
    }

    void predictionsComeBackWhole() {
        Project project(m_box / "predicted", Project::IfMissing::Create);
        project.saveQuery({"1", "v", 0, "text"});
        const Predictions predictions{
            {{false, true, -2.5, {{{0.1, 0.7}, 3}}, {4, 5}, {6, 7}, 2}, {}}, {{{1, 2}, {3, 4}}}, {"a note"}};
        const PredictionRun run{.setId = project.addTestSet(originalsOf(project.queries()))};
        QVERIFY(project.predictions(project.addPredictions(run, predictions)) == predictions);
    }

    void aNewerOrForeignFileIsRefused() {
        Project(m_box / "newer", Project::IfMissing::Create).queries();
        Database(m_box / "newer/project.sqlite").runScript("PRAGMA user_version = 99");
        const auto bytes = [&] { return concat(std::ifstream(m_box / "newer/project.sqlite").rdbuf()); };
        const std::string before = bytes();
        QVERIFY(errorOf([&] { Project(m_box / "newer").queries(); }).contains("newer than this program"));
        QVERIFY(bytes() == before);
        Database(m_box.folder("foreign") / "project.sqlite").runScript("CREATE TABLE theirs (x)");
        QVERIFY(errorOf([&] { Project(m_box / "foreign").queries(); }).contains("not a ParaLens project"));
    }
};

PARALENS_TEST(store, StoreTest)

} // namespace paralens::test

#include "store_test.moc"
