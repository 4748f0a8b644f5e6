#include "support/registry.h"
#include "support/sandbox.h"
#include "unit/rewriting/mock_endpoint.h"
#include "workflows/evaluation/test_sets.h"
#include "workflows/import.h"
#include "workflows/rewrite.h"

#include <QDirIterator>
#include <QTest>

namespace paralens::test {

class StoredVariantsTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};
    Progress m_progress;
    const Anchor m_anchor{"A woman opens the red door."};

    Workspace project(const std::string& name) {
        return {m_engine, m_box / name, Project::IfMissing::Create};
    }

    bool anyFileHolds(const std::filesystem::path& folder, const QByteArray& bytes) const {
        for (QDirIterator files(folder.c_str(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            if (file.open(QIODevice::ReadOnly) && file.readAll().contains(bytes)) {
                return true;
            }
        }
        return false;
    }

private Q_SLOTS:
    void theDefaultsGiveEnoughAndComeBackAsTheyWereMade() {
        REQUIRE_DEFAULT_MODELS();
        Workspace workspace = project("plain");
        for (const Anchor& anchor : {m_anchor, Anchor{"person they start to open a door."},
                                     Anchor{"why did the boy leave the kitchen at the end", "chase the dog"},
                                     Anchor{"A man in a blue jacket is talking to the camera while a woman "
                                            "is washing a car behind him."}}) {
            const VariantSet set = variantsOf(workspace, anchor, 0, m_progress);
            QVERIFY2(set.positives().size() > 3 && set.negativesOf(0).size() > 1, anchor.text.c_str());
            QVERIFY(storedVariants(workspace, anchor, 0) == set);
        }
    }

    void aThresholdSiftsWithoutAnyNetwork() {
        REQUIRE_DEFAULT_MODELS();
        Engine bare(chooseCompute(), ModelLibrary(m_box.folder("no-models")));
        Workspace workspace(bare, m_box / "plain");
        const VariantSet before = variantsOf(workspace, m_anchor, 0, m_progress);
        saveRewriteSetup(workspace, {{.thresholds = {.minEntailment = 1}}});
        const VariantSet strict = variantsOf(workspace, m_anchor, 0, m_progress);
        QCOMPARE(strict.positives().size(), 1U);
        QVERIFY(strict.shortfall.find("by O1") != std::string::npos);
        saveRewriteSetup(workspace, {});
        QVERIFY(variantsOf(workspace, m_anchor, 0, m_progress) == before);
    }

    void anEarlierVersionsVariantsStayInReach() {
        Workspace workspace = project("old");
        const VariantSet old{{{.text = m_anchor.text},
                              {.text = "A lady opens it.", .kind = VariantKind::Positive, .parent = 0}}};
        workspace.project().addVariantSet(m_anchor, "v1 seed=0 positives=4; some models", old);
        const VariantSet found = variantsOf(workspace, m_anchor, 0, m_progress);
        QVERIFY(found.isOutdated && found.variants == old.variants);
        QVERIFY(!storedVariants(workspace, m_anchor, 1));
        saveRewriteSetup(workspace, {{.preset = "grammar"}});
        QVERIFY(!storedVariants(workspace, m_anchor, 0));
    }

    void anEndpointServesOnlyTheProjectThatItWasSetFor() {
        REQUIRE_DEFAULT_MODELS();
        MockEndpoint server;
        server.answer = [](const MockEndpoint::Request&) {
            return MockEndpoint::saying("The red door is opened by a woman.");
        };
        m_engine.setEndpointKey(server.url(), "sk-secret");
        {
            Workspace mine = project("mine");
            saveRewriteSetup(mine, {{.preset = "language-model", .chatModel = "parrot"}, server.url()});
            const VariantSet set = variantsOf(mine, m_anchor, 0, m_progress);
            QCOMPARE(set.variants.at(set.positives().at(1)).model, "chat:parrot");
        }
        QVERIFY(server.requests.at(0).head.contains("sk-secret"));
        QVERIFY(anyFileHolds(m_box / "mine", "parrot"));
        QVERIFY(!anyFileHolds(m_box / "mine", "127.0.0.1"));
        QVERIFY(!anyFileHolds(m_box / "", "sk-secret"));

        server.requests.clear();
        std::filesystem::copy(m_box / "mine", m_box / "theirs", std::filesystem::copy_options::recursive);
        Workspace theirs = project("theirs");
        QCOMPARE(variantsOf(theirs, m_anchor, 0, m_progress).positives().size(), 2U);
        QVERIFY(errorOf([&] {
                    variantsOf(theirs, {"A dog runs."}, 0, m_progress);
                }).contains("not set an endpoint"));
        QVERIFY(server.requests.empty());
    }

    void examplesComeFromTheTrainingSplitAlone() {
        Workspace workspace = project("examples");
        QVERIFY(errorOf([&] { promptFromTrainingVariants(workspace); }).contains("training split"));
        importInto(m_box / "examples",
                   {.queryFiles = {m_box.write(
                        "q.csv", "id,video,text,split\n1,v,a goat climbs,train\n2,v,a seal dives,test\n")},
                    .variantFiles = {m_box.write("v.csv",
                                                 "id,variant,kind\n1,a goat goes up,positive\n1,a goat "
                                                 "falls,negative\n2,a seal goes down,positive\n")}},
                   m_progress);
        const QString prompt = QString::fromStdString(promptFromTrainingVariants(workspace));
        QVERIFY2(
            prompt.endsWith("\n\nText: A goat climbs.\nRewrite: A goat goes up.\n\nText: {text}\nRewrite:\n"),
            qPrintable(prompt));
        QCOMPARE(prompt.count("Text:"), 2);
    }

    void aSetWithOutsideRewritesStillGetsItsNegatives() {
        REQUIRE_DEFAULT_MODELS();
        Workspace workspace = project("frozen");
        saveRewriteSetup(workspace, {{.preset = "grammar"}});
        workspace.project().saveQuery({"q", "v", 0, m_anchor.text, "test", Span{0, 1}});
        workspace.project().addOutsideVariant("q",
                                              {"The red door is opened by a woman.", VariantKind::Positive});
        const TestSet set = freezeTestSet(workspace, {.name = "set"}, m_progress);
        QCOMPARE(std::ranges::count(set.wordings, VariantKind::Positive, &Wording::kind), 1);
        QVERIFY(std::ranges::count(set.wordings, VariantKind::Negative, &Wording::kind) > 0);
    }

    void outsideVariantsAreScoredAndNotRejected() {
        REQUIRE_DEFAULT_MODELS();
        Workspace workspace = project("plain");
        std::vector<Variant> variants{
            {.text = "The red door is opened by a woman.", .kind = VariantKind::Positive},
            {.text = "A woman closes the red door.", .kind = VariantKind::Positive},
            {.text = "A man opens the red door.", .kind = VariantKind::Negative}};
        scoreOutsideVariants(workspace, m_anchor, variants, m_progress);
        QVERIFY(variants[0].entailment > 0.75 && variants[1].entailment.value() < 0.5 &&
                variants[2].entailment.value() < 0.5);
        QVERIFY(std::ranges::all_of(variants, &Variant::kept));
    }
};

PARALENS_TEST(stored_variants, StoredVariantsTest)

} // namespace paralens::test

#include "stored_variants_test.moc"
