#include "domain/error.h"
#include "models/grounding/moment_map.h"
#include "models/optimizer.h"
#include "models/parts/clips.h"
#include "models/parts/text_side.h"
#include "models/text_stem.h"
#include "neural/sentence_encoder.h"
#include "reference/inputs.h"
#include "reference/toy_models.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

/// The models' short cuts, each against the plain way.
class ModelPartsTest : public QObject {
    Q_OBJECT

    static float gapBetween(const at::Tensor& first, const at::Tensor& second) {
        return (first - second).abs().max().item<float>();
    }

private Q_SLOTS:
    void xPoolEqualsItsPlainForm() {
        const Architecture& architecture = *architectureNamed("xpool");
        const std::vector<TrainingItem> items = toyItemsFor(architecture);
        const auto model = toyModel(architecture);
        train(*model, items, kBaseRecipe, {.pacing = {.minimumSteps = 20}});
        const NamedMatrices weights = model->weights();
        const auto weight = [&](const std::string& name) { return toTensor(weights.at(name)).squeeze(0); };
        const auto linear = [&](const std::string& name, const at::Tensor& input) {
            return at::linear(input, at::eye(kToyWidth) + weight(name + ".weight"), weight(name + ".bias"));
        };
        const auto norm = [&](const std::string& name, const at::Tensor& input) {
            return at::layer_norm(input, {kToyWidth}, weight(name + ".weight"), weight(name + ".bias"));
        };
        const std::vector<std::string> texts{"lifts cup", "washes phone"};
        const at::Tensor frozen = toTensor(embedToyTexts(texts));
        const at::Tensor raw = unitRows(
            frozen +
            at::linear(at::gelu(at::linear(frozen, weight("adapter.down"))), weight("adapter.up")) / 8);
        const SharedFeatures video = items[3].example.video;
        const double root = std::sqrt(kToyWidth);
        const at::Tensor frames = norm("input_norm", toTensor(video->frames) * root);
        const at::Tensor attention =
            (at::linear(linear("query", norm("input_norm", raw * root)), linear("key", frames)) / root)
                .softmax(1);
        const at::Tensor pooled =
            norm("attention_norm", linear("output", attention.mm(linear("value", frames))));
        const at::Tensor cosines =
            (unitRows(norm("last_norm", pooled + linear("residual", pooled))) * raw).sum(1);
        QCOMPARE_LT(gapBetween(toTensor(model->scoreVideos(texts, {&video, 1})).squeeze(1),
                               cosines * weight("log_scale").exp()),
                    1e-3F);
    }

    void anUntunedTextSideIsTheSentenceEncoder() {
        const std::vector<TokenIds> rows{{1, 7, 9, 2}, {1, 300, 2}, {1, 5, 6, 7, 8, 9, 2}};
        const at::Tensor expected = toTensor(SentenceEncoder(tinyCheckpoint("bert"), {}).encode(rows));
        for (const int layers : {0, 1, 2, 6}) {
            ModelSetup setup{.settings = {.tunedLayers = layers}};
            setup.textStem = [&](std::optional<int> topLayers) {
                const auto tokenize = [&](const std::string& text, std::size_t) {
                    return rows[std::stoi(text)];
                };
                return std::make_shared<TextStem>(tinyCheckpoint("bert"), Compute(), tokenize, topLayers);
            };
            Parameters parameters({}, 0);
            const at::Tensor own =
                TextSide(parameters, setup).sentences(std::vector<std::string>{"0", "1", "2"});
            QCOMPARE_LT(gapBetween(unitRows(own), expected), 1e-5F);
            QCOMPARE(own.requires_grad(), layers > 0);
        }
    }

    void aCellIsTheMaximumOfItsClips() {
        const MomentMap map(5, at::kCPU);
        const at::Tensor clips = Parameters({}, 0).normal({2, 5, 3}, 1);
        const at::Tensor square = map.square(map.pooled(clips));
        for (long first = 0; first < 5; ++first) {
            for (long last = 0; last < 5; ++last) {
                const at::Tensor expected =
                    last < first ? at::zeros({2, 3}) : clips.slice(1, first, last + 1).amax(1);
                QCOMPARE(gapBetween(square.select(3, last).select(2, first), expected), 0.0F);
            }
        }
        QCOMPARE(gapBetween(map.cellsOf(square), map.pooled(clips)), 0.0F);

        const VideoFeatures video{Sampling().bins(10)};
        const Grounding grounding = map.grounding(video, map.overlaps(video, std::vector{Span{2, 8}}), 0.5);
        QCOMPARE(grounding.span, (Span{2, 8}));
        QCOMPARE(grounding.ranked.at(1).score, 0.5); // those at 3/4 and 2/3 are suppressed
        QCOMPARE(std::ranges::count(grounding.frameLogits, 0.0F), 6);
    }

    void theOptimizerIsAdamW() {
        const at::Tensor weight = at::tensor({1.0F, -2.0F}).requires_grad_();
        Optimizer optimizer({weight}, 0.1, 0.5);
        at::Tensor expected = weight.detach().clone();
        at::Tensor mean = at::zeros({2});
        at::Tensor meanSquare = at::zeros({2});
        for (int step = 1; step <= 3; ++step) {
            weight.square().sum().backward();
            optimizer.step(0.5, at::full({}, step, at::kFloat));
            const at::Tensor gradient = 2 * expected / step;
            mean = 0.9 * mean + 0.1 * gradient;
            meanSquare = 0.999 * meanSquare + 0.001 * gradient.square();
            expected = expected * (1 - 0.05 * 0.5) - 0.05 * mean / (1 - std::pow(0.9, step)) /
                                                         (meanSquare / (1 - std::pow(0.999, step))).sqrt();
            QCOMPARE_LT(gapBetween(weight, expected), 1e-5F);
        }
    }

    void settingsAreCheckedAndComeBack() {
        const Architecture& small = *architectureNamed("MMN-small");
        const TrainingSettings changed =
            small.changed(small.defaults, parseSettings("text=LSTM Lambda=0.3 width=96"));
        QCOMPARE(small.textsOf(small.changed({}, parseSettings(lineOf(small.textsOf(changed))))),
                 small.textsOf(changed));
        QCOMPARE(changed.width, 96);
        for (const char* wrong :
             {"rank=4", "width=1.5", "width=", "lambda=nan", "lambda=-1", "text=gru", "epochs"}) {
            QVERIFY_THROWS_EXCEPTION(Error, small.changed(small.defaults, parseSettings(wrong)));
        }
    }
};

PARALENS_TEST(model_parts, ModelPartsTest)

} // namespace paralens::test

#include "model_parts_test.moc"
