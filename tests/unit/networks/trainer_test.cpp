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
            train(*model, items, recipeNamed(recipe), {{.minimumSteps = 150}, {.lambda = 1}});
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
        const auto epochs = train(model, std::vector(1000, item), recipeNamed("full"),
                                  {{.epochs = 1, .minimumSteps = 0, .batchSize = 50}})
                                .epochs;
        QCOMPARE_LT(std::abs(epochs.at(0).pluginLoss - 0.1 * 0.75 * 40), 0.15);
    }

    void recipesShareTheirBatchesAndDifferInTheirTexts() {
        ScriptedModel base;
        ScriptedModel augmented;
        const TrainingOptions options{{.batchSize = 5}};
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
        std::vector<TrainingItem> items = toyItems();
        std::ranges::for_each(items, [](TrainingItem& item) { item.attributes = {"a handle"}; });
        const auto hasIt = [](const Claim& claim) { return claim.text.ends_with(", a handle"); };
        for (const char* recipe : {"full", "no-augmentation"}) {
            Syllabus syllabus(items, recipeNamed(recipe), {});
            int withAttribute = 0;
            for (int step = 0; step < 50; ++step) {
                for (const Contrast& contrast : syllabus.lesson(step).contrasts) {
                    QCOMPARE(std::ranges::count_if(contrast.negatives, hasIt),
                             hasIt(contrast.positive) ? std::ssize(contrast.negatives) : 0);
                    withAttribute += hasIt(contrast.positive) ? 1 : 0;
                }
            }
            QCOMPARE_LT(std::abs(withAttribute - 50 * 12 / 5), 30);
        }
    }

    void withoutAugmentationOnlyAnchorsAreRead() {
        ScriptedModel model;
        QCOMPARE(train(model, toyItems(), recipeNamed("no-augmentation"), {}).seenWordings.size(), 12);
        QVERIFY(!model.contrasts.empty());
    }

    void keepsTheAveragedWeightsOfTheBestEpoch() {
        ScriptedModel model;
        TrainingOptions options{.pacing = {.epochs = 4, .minimumSteps = 0}, .averaging = 0.5};
        options.validate = [&] { return -std::abs(model.count - 26.0); };
        QCOMPARE(train(model, toyItems(), kBaseRecipe, options).chosenEpoch, 3);
        QCOMPARE(model.count, ((12.0F + 24) / 2 + 36) / 2);
    }

    void aBatchByVideoHasAllItsQueries() {
        std::vector<TrainingItem> items = toyItems();
        const std::vector<TrainingItem> again = items;
        items.insert(items.end(), again.begin(), again.end());
        Syllabus syllabus(items, kBaseRecipe, {.batchSize = 4, .batchesByVideo = true});
        QCOMPARE(syllabus.stepsInAnEpoch(), 3);
        std::set<SharedFeatures> videos;
        std::ranges::transform(syllabus.lesson(4).batch, std::inserter(videos, videos.end()),
                               &Example::video);
        QCOMPARE(syllabus.lesson(4).batch.size(), 8);
        QCOMPARE(videos.size(), 4);
    }

    void aQueryWithoutVariantsTrainsAsItIs() {
        ScriptedModel model;
        const TrainingOutcome outcome =
            train(model, std::vector<TrainingItem>{{toyItems().front().example}}, recipeNamed("full"), {});
        QCOMPARE(outcome.seenWordings, std::set<std::string>{"lifts cup"});
        QVERIFY(train(model, {}, kBaseRecipe, {}).epochs.empty());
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
