#include "models/plugin/trainer.h"

#include "domain/error.h"
#include "fake_models.h"
#include "reference/toy_task.h"
#include "support/registry.h"

#include <QTest>

#include <cmath>

namespace paralens::test {

class TrainerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void teachesEveryKindOfModel_data() {
        QTest::addColumn<FakeKind>("kind");
        QTest::newRow("dual encoder") << FakeKind::DualEncoder;
        QTest::newRow("fusion") << FakeKind::Fusion;
        QTest::newRow("answering") << FakeKind::Answering;
        QTest::newRow("alternating") << FakeKind::Alternating;
    }

    void teachesEveryKindOfModel() {
        QFETCH(FakeKind, kind);
        const std::vector<TrainingItem> items = kind == FakeKind::Answering ? toyQuestions() : toyItems();
        const auto accuracyAfter = [&](const char* recipe) {
            const auto model = makeFakeModel(kind);
            train(*model, items, recipeNamed(recipe), {.minimumSteps = 150, .lambda = 1});
            return contrastAccuracy(*model, items);
        };
        QCOMPARE_LT(accuracyAfter("augment"), 0.75);
        QCOMPARE_GT(accuracyAfter("full"), 0.95);
    }

    void theTermIsLambdaTimesTheWeightedMaximum() {
        TrainingItem item = toyItems().front();
        item.variants.variants[0].weight = 0.25;
        item.variants.variants[1].weight = 0.75;
        ScriptedModel model;
        model.logitsByText = {{"lifts cup", 50}, {"tosses mug", 20}, {"raises sack", 40}};
        const auto losses = train(model, std::vector(1000, item), recipeNamed("full"),
                                  {.epochs = 1, .minimumSteps = 0, .batchSize = 50})
                                .epochLosses;
        QCOMPARE_LT(std::abs(losses.at(0) - 0.1 * 0.75 * 40), 0.15);
    }

    void recipesShareTheirBatchesAndDifferInTheirTexts() {
        ScriptedModel base;
        ScriptedModel augmented;
        const TrainingOptions options{.batchSize = 5};
        const std::vector<TrainingItem> items = toyItems();
        QCOMPARE(train(base, items, kBaseRecipe, options).seenWordings.size(), 12);
        QCOMPARE(train(augmented, items, recipeNamed("augment"), options).seenWordings.size(), 24);
        QVERIFY(base.contrasts.empty() && augmented.contrasts.empty());
        QCOMPARE(base.examples.size(), 34 * 12);
        double standIns = 0;
        for (std::size_t index = 0; index < base.examples.size(); ++index) {
            QCOMPARE(augmented.examples.at(index).video, base.examples[index].video);
            standIns += augmented.examples[index].claim.text != base.examples[index].claim.text ? 1 : 0;
        }
        QCOMPARE_LT(std::abs(standIns / (34 * 12) - 0.5), 0.08);
    }

    void negativesCarryTheAttributeOfTheirPositive() {
        TrainingItem item = toyItems().front();
        item.variants.attributes = {{.text = "a handle", .cluster = 1}};
        ScriptedModel model;
        train(model, {item}, recipeNamed("best"), {.minimumSteps = 500});
        int withAttribute = 0;
        // The first call chose the attribute.
        for (const std::vector<Claim>& claims : std::span(model.contrasts).subspan(1)) {
            const auto count = std::ranges::count_if(
                claims, [](const Claim& claim) { return claim.text.ends_with(", a handle"); });
            QVERIFY(count == 0 || count == 3);
            withAttribute += count > 0 ? 1 : 0;
        }
        QCOMPARE_LT(std::abs(withAttribute - 100), 30);
    }

    void withoutALabelTheTargetIsTheModelsOwnSpan() {
        TrainingItem item = toyItems().front();
        item.labelled = false;
        ScriptedModel model;
        model.topSpan = {6, 8};
        train(model, {item}, recipeNamed("full"), {});
        QCOMPARE(model.examples.back().claim.target.span, model.topSpan);
        QCOMPARE(model.contrasts.back().back().target.span, model.topSpan);
    }

    void aQueryWithoutVariantsTrainsAsItIs() {
        ScriptedModel model;
        const TrainingOutcome outcome = train(model, {{toyItems().front().example}}, recipeNamed("full"), {});
        QCOMPARE(outcome.seenWordings, std::set<std::string>{"lifts cup"});
        QVERIFY(train(model, {}, kBaseRecipe, {}).epochLosses.empty());
    }

    void stopsWhenCancelled() {
        ScriptedModel model;
        const TrainingOptions options{.beforeStep = [](int step, int /*steps*/) {
            if (step == 2) {
                throw Cancelled();
            }
        }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, train(model, toyItems(), kBaseRecipe, options));
        QCOMPARE(model.examples.size(), 24);
        QVERIFY_THROWS_EXCEPTION(Error, recipeNamed("fullest"));
    }
};

PARALENS_TEST(trainer, TrainerTest)

} // namespace paralens::test

#include "trainer_test.moc"
