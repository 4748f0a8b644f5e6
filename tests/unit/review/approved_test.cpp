#include "workflows/review/approved.h"

#include "support/registry.h"
#include "unit/review/review_fixture.h"
#include "workflows/evaluation/test_sets.h"
#include "workflows/review/judging.h"

#include <QTest>

namespace paralens::test {

class ApprovedTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};
    Progress m_progress;

private Q_SLOTS:
    void initTestCase() { m_box.makeColourDataset(); }

    void aSetKeepsWhatIsApprovedAndNothingElse() {
        Project project(makeReviewProject(m_box, "training"));
        const Query query = project.queries().front();
        act(project, "a", [&](ReviewAction& action, const std::vector<ReviewItem>& items) {
            action.write(editedTo(items[0], "we see a green wall"));
            action.write({query.id, ItemKind::Positive, "overruled"});
            action.write({query.id, ItemKind::Positive, "disputed"});
            action.write({query.id, ItemKind::Negative, "a red wall"});
            action.decide(items[2].id(), Verdict::Accept);
        });
        act(project, "b", [&](ReviewAction& action, const auto&) {
            action.decide(ReviewItem{query.id, ItemKind::Positive, "disputed"}.id(), Verdict::Reject);
        });
        VariantSet set{
            {{.text = query.text, .embedding = {1, 0}},
             {.text = "there is a green wall",
              .kind = VariantKind::Positive,
              .parent = 0,
              .embedding = {0, 1}},
             {.text = "overruled", .kind = VariantKind::Positive, .parent = 0, .rejection = "a fault"},
             {.text = "unseen", .kind = VariantKind::Negative, .component = Component::Verb, .parent = 0}},
            {{"a", 0.1}, {"green", 0.5, Component::Modifier}, {"wall", 0.4, Component::Object}},
            {{.text = "bricks", .cluster = 0, .embedding = {1}}}};
        keepOnlyApproved(project, query, set);
        std::set<std::string> kept;
        double weight = 0;
        for (const Variant& variant : set.variants) {
            kept.insert(variant.kept() ? variant.text : query.text);
            weight += variant.weight;
        }
        QVERIFY(
            (kept == std::set<std::string>{query.text, "we see a green wall", "overruled", "a red wall"}));
        QCOMPARE(weight, 1.0);
        for (const int positive : set.positives()) {
            QCOMPARE(set.negativesOf(positive).size(), 1U);
            QVERIFY(set.variants[set.negativesOf(positive).front()].component == Component::Modifier);
        }
        QVERIFY(!set.attributes[0].kept() && set.attributes[0].cluster == -1);
        QVERIFY(set.attributes.at(1).text == "paint" && set.attributes[1].cluster == 0);
    }

    void freezingTakesOnlyTheApprovedAndNeedsNoModel() {
        Workspace workspace(m_engine, makeReviewProject(m_box, "freezing"));
        const FreezeRequest request{.name = "checked", .onlyApproved = true};
        QVERIFY(errorOf([&] { freezeTestSet(workspace, request, m_progress); }).contains("approved"));
        act(workspace.project(), "a", [](ReviewAction& action, const std::vector<ReviewItem>& items) {
            action.decide(items[6].id(), Verdict::Accept);
            action.decide(items[7].id(), Verdict::Reject);
            action.decide(items[8].id(), Verdict::Accept);
            action.write({items[6].queryId, ItemKind::Negative, "a blue screen"});
        });
        const TestSet set = freezeTestSet(workspace, request, m_progress);
        QCOMPARE(set.wordings.size(), 4U);
        QVERIFY(set.wordings[1].text == "there is a red screen" && !set.wordings[1].isOutside);
        QVERIFY(set.wordings[2].text == "a blue screen" && set.wordings[2].isOutside);
    }

    void theCriticsJudgeWhatReviewersWrite() {
        REQUIRE_DEFAULT_MODELS();
        Workspace workspace(m_engine, makeReviewProject(m_box, "judging"));
        act(workspace.project(), "a", [](ReviewAction& action, const std::vector<ReviewItem>& items) {
            action.write(editedTo(items[0], "the wall is green"));
            action.write({items[0].queryId, ItemKind::Positive, "a purple wall"});
            action.write({items[0].queryId, ItemKind::Negative, "a red wall"});
            action.write(relabelled(items[0]));
            action.write(editedTo(items[2], "a brick"));
            action.write({items[0].queryId, ItemKind::Attribute, "an idea"});
        });
        QString verdicts;
        for (const ReviewItem& item :
             judgeItems(workspace, waitingItems(loadReview(workspace.project())), m_progress)) {
            verdicts += item.rejection.empty() ? 'y' : 'n';
        }
        QCOMPARE(verdicts, "ynynyn");
        QVERIFY(waitingItems(loadReview(workspace.project())).empty());
    }
};

PARALENS_TEST(approved, ApprovedTest)

} // namespace paralens::test

#include "approved_test.moc"
