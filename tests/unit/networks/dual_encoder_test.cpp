#include "models/dual_encoder.h"

#include "checkpoints.h"
#include "domain/error.h"
#include "reference/toy_task.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class DualEncoderTest : public QObject {
    Q_OBJECT

    static NamedMatrices trainedWeights(Device device, std::uint64_t seed) {
        const auto model = makeDualEncoder(toyDualEncoder(device, seed));
        train(*model, toyItems(), recipeNamed("full"),
              {{.seed = seed, .epochs = 3, .minimumSteps = 0, .batchSize = 5}});
        return model->weights();
    }

private Q_SLOTS:
    void untrainedItIsTheFrozenEncoder() {
        const std::vector<std::string> texts{"lifts cup", "throws bag"};
        const Matrix frozen = embedToyTexts(texts);
        const SharedFeatures video = toyItems().front().example.video;
        const auto model = makeDualEncoder(toyDualEncoder(Device::Cpu, 1));
        const std::vector<Grounding> groundings = model->ground(*video, texts);
        for (std::size_t text = 0; text < texts.size(); ++text) {
            const auto frameLogit = [&](std::size_t bin) {
                return 20 * dot(frozen.row(text), video->frames.row(bin));
            };
            for (std::size_t bin = 0; bin < video->bins.size(); ++bin) {
                QCOMPARE_LT(std::abs(groundings[text].frameLogits.at(bin) - frameLogit(bin)), 1e-5);
            }
            const auto scores =
                model->score(*video, std::vector<Claim>{{texts[text], {Span{2, 5}}}, {texts[text]}});
            QCOMPARE_LT(std::abs(scores[0] - frameLogit(3)), 1e-5);
            QCOMPARE_LT(std::abs(scores[1] - model->scoreVideos(texts, {&video, 1}).at(text, 0)), 1e-5);
        }
        QVERIFY(model->ground(*video, {}).empty());
        QCOMPARE(model->scoreVideos({}, {&video, 1}).rows(), 0);
    }

    void learnsToGround() {
        for (const Device device : availableDevices()) {
            const auto model = makeDualEncoder(toyDualEncoder(device, 1));
            const std::vector<EpochRecord> epochs = train(*model, toyItems(), kBaseRecipe, {}).epochs;
            QCOMPARE_LT(epochs.back().loss(), epochs.front().loss() / 20);
            double iou = 0;
            for (const TrainingItem& item : toyItems()) {
                const Example& example = item.example;
                iou += intersectionOverUnion(model->ground(*example.video, {&example.claim.text, 1})[0].span,
                                             {2, 5});
            }
            QCOMPARE_GT(iou / 12, 0.9);
        }
    }

    void learnsToAnswer() {
        const auto model = makeDualEncoder(toyDualEncoder(Device::Cpu, 1));
        train(*model, toyQuestions(), recipeNamed("full"), {});
        QCOMPARE_GT(contrastAccuracy(*model, toyQuestions()), 0.95);
    }

    void theSameSeedGivesTheSameWeights() {
        for (const Device device : availableDevices()) {
            QCOMPARE(trainedWeights(device, 1), trainedWeights(device, 1));
            QCOMPARE_NE(trainedWeights(device, 1), trainedWeights(device, 2));
        }
    }

    void loadsItsOwnWeights() {
        const NamedMatrices weights = trainedWeights(Device::Cpu, 1);
        const auto model = makeDualEncoder(toyDualEncoder(Device::Cpu, 7));
        model->loadWeights(weights);
        QCOMPARE(model->weights(), weights);
        QVERIFY_THROWS_EXCEPTION(Error, makeDualEncoder({embedToyTexts, 16})->loadWeights(weights));
    }

    void refusesFeaturesOfAnotherWidth() {
        const auto model = makeDualEncoder(toyDualEncoder(Device::Cpu, 1));
        const std::vector<std::string> texts{"lifts cup"};
        const std::vector videos{std::make_shared<const VideoFeatures>(VideoFeatures{{{0, 1}}, {2, {1, 0}}}),
                                 toyItems().front().example.video};
        QVERIFY_THROWS_EXCEPTION(Error, model->ground(*videos[0], texts));
        QVERIFY_THROWS_EXCEPTION(Error, model->scoreVideos(texts, videos));
    }
};

PARALENS_TEST(dual_encoder, DualEncoderTest)

} // namespace paralens::test

#include "dual_encoder_test.moc"
