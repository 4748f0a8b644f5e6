#include "models/plugin/bridging.h"

#include "fake_models.h"
#include "models/plugin/attribute_choice.h"
#include "neural/detail/tensors.h"
#include "reference/toy_task.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class BridgingTest : public QObject {
    Q_OBJECT

    static float lossAt(float positive, float negative, double beta = kDefaultBeta) {
        return componentLosses(at::tensor({positive, negative}), beta).item<float>();
    }

private Q_SLOTS:
    void hasTheStatedValues() {
        QCOMPARE(lossAt(3, 3), std::log(2.0F));
        QCOMPARE(lossAt(2, 0), 0.126928F);
        QCOMPARE(lossAt(0, 2), 2.126928F);
        QCOMPARE(lossAt(3, 3, 0.75), std::log(4.0F));
        QCOMPARE(lossAt(-200, 200), 400.0F);
    }

    void raisesThePositiveAndLowersOnlyTheHardestNegative() {
        const at::Tensor logits = at::tensor({1.0F, -2.0F, 1.0F}).requires_grad_();
        componentLosses(logits).max().backward();
        QCOMPARE(toMatrix(logits.grad()).values, (std::vector{-0.5F, 0.0F, 0.5F}));
    }

    void weighsTheHardestComponentOfEachPositive() {
        TrainingItem item = toyItems().front();
        item.variants.variants[0].weight = 0.25;
        item.variants.variants[1].weight = 0.75;
        ScriptedModel model;
        model.logitsByText = {{"lifts cup", 2},  {"throws cup", 2},  {"lifts bag", 0},
                              {"raises mug", 5}, {"tosses mug", -9}, {"raises sack", 7}};
        const BridgingBreakdown breakdown =
            explainBridging(model.scorerOn(*item.example.video), item.variants, {});
        QCOMPARE(static_cast<float>(breakdown.total), 0.25F * std::log(2.0F) + 0.75F * 2.126928F);
        QCOMPARE(breakdown.rows.size(), 2);
        QVERIFY(breakdown.rows[0].terms.at(0).chosen && !breakdown.rows[0].terms.at(1).chosen);
        QVERIFY(!breakdown.rows[1].terms.at(0).chosen && breakdown.rows[1].terms.at(1).chosen);
        QCOMPARE(item.variants.variants[breakdown.rows[1].terms[1].negative].text, "raises sack");
    }

    void aQuestionsNegativesChangeItsAnswer() {
        const TrainingItem item = toyQuestions().front();
        std::string described;
        for (const Claim& claim : contrastClaims(item.variants, 1, item.example.claim.target)) {
            described += claim.text + claim.target.answer + "|";
        }
        QCOMPARE(described, "what occurs?lifts cup|what occurs?throws cup|what occurs?lifts bag|");
    }

    void choosesTheClosestKeptAttributeOfEachCluster() {
        ScriptedModel model;
        model.logitsByText = {{"handle", 1}, {"rim", 2}, {"wings", 9}, {"steam", -1}};
        const AttributeChoice choice = chooseAttributes(model.scorerOn({}), {},
                                                        {{.text = "handle", .cluster = 0},
                                                         {.text = "wings", .rejection = "contradicted"},
                                                         {.text = "rim", .cluster = 0},
                                                         {.text = "steam", .cluster = 2}});
        QCOMPARE(choice.chosen, (std::vector{2, 3}));
        QCOMPARE(choice.logits, (std::vector<std::optional<double>>{1, std::nullopt, 2, -1}));
    }
};

PARALENS_TEST(bridging, BridgingTest)

} // namespace paralens::test

#include "bridging_test.moc"
