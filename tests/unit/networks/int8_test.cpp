#include "checkpoints.h"
#include "neural/cpu/attend.h"
#include "neural/cpu/int8_linear.h"
#include "neural/detail/layers.h"
#include "neural/image_text_encoder.h"
#include "neural/sentence_encoder.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class Int8Test : public QObject {
    Q_OBJECT

    static constexpr Compute kInt8{Device::Cpu, Precision::Int8};

    static double worstRowError(const at::Tensor& ours, const at::Tensor& exact) {
        return ((ours - exact).norm(2, -1) / exact.norm(2, -1)).max().item<double>();
    }

private Q_SLOTS:
    void init() {
        if (!processorRunsInt8()) {
            QVERIFY_THROWS_EXCEPTION(Error, chooseCompute(Device::Cpu, Precision::Int8));
            QSKIP("This processor has no AVX-512 VNNI.");
        }
        at::manual_seed(1);
    }

    void productsOfEveryShapeAreClose() {
        for (const long rows : {1, 2, 3, 4, 5, 6, 13, 500}) {
            for (const auto& [inputs, outputs] : {std::pair{7L, 33L}, {64, 64}, {100, 130}, {768, 192}}) {
                const at::Tensor weight = at::randn({outputs, inputs});
                const at::Tensor bias = at::randn({outputs});
                const at::Tensor input = at::randn({rows, inputs});
                QCOMPARE_LT(worstRowError(cpu::Int8Linear(weight, bias)(input, Activation::None),
                                          at::linear(input, weight, bias)),
                            0.025);
            }
        }
    }

    void aHugeChannelLeavesTheRestTheirLevels() {
        const at::Tensor weight = at::randn({64, 256});
        const at::Tensor input = at::randn({20, 256});
        input.select(1, 5).fill_(100);
        weight.select(1, 5).zero_();
        // Without the rotation a step would be 0.8, and the error 23%.
        QCOMPARE_LT(
            worstRowError(cpu::Int8Linear(weight, {})(input, Activation::None), at::linear(input, weight)),
            0.15);
    }

    void activationsMatchTheirDefinitions() {
        // With no weights, the outputs are the activation of the bias.
        const at::Tensor x =
            at::cat({at::linspace(-12, 12, 997), at::tensor({-3e4F, -200.0F, 200.0F, 3e4F})});
        const cpu::Int8Linear layer(at::zeros({x.size(0), 4}), x);
        for (const auto& [activation, exact] : {std::pair{Activation::Gelu, at::gelu(x)},
                                                {Activation::GeluTanh, at::gelu(x, "tanh")},
                                                {Activation::QuickGelu, x * at::sigmoid(1.702 * x)}}) {
            QVERIFY(at::allclose(layer(at::zeros({4}), activation), exact, 1e-4, 5e-5));
        }
    }

    void attentionMatchesLibTorch() {
        for (const auto& [length, headWidth] : {std::pair{1L, 8L}, {7, 32}, {64, 64}, {197, 72}}) {
            const auto parts = (2 * at::randn({2, length, 9 * headWidth})).chunk(3, -1);
            const at::Tensor isReal =
                at::arange(length) < at::tensor({length, (length + 1) / 2}).unsqueeze(1);
            for (const Visibility& visibility :
                 {Visibility(), Visibility{isReal}, Visibility{.causal = true}}) {
                QCOMPARE_LT(worstRowError(cpu::attend(parts[0], parts[1], parts[2], 3, visibility),
                                          attend(parts[0], parts[1], parts[2], 3, visibility)),
                            2e-5);
            }
        }
    }

    void aLayerThatDoesNotFitIsRefused() {
        QVERIFY_THROWS_EXCEPTION(c10::Error,
                                 cpu::Int8Linear(at::ones({4, 8}), {})(at::ones({2, 9}), Activation::None));
        QVERIFY_THROWS_EXCEPTION(c10::Error, cpu::Int8Linear(at::ones({4, 8}), at::ones({5})));
        const at::Tensor tokens = at::ones({1, 2, 10});
        QVERIFY_THROWS_EXCEPTION(c10::Error, cpu::attend(tokens, tokens, tokens, 3, {}));
    }

    void nothingDependsOnItsBatch() {
        const std::vector<TokenIds> texts{{5, 40, 1}, {5, 41, 42, 43, 44, 45, 46, 47, 48, 1}, {1}};
        const auto check = [](const auto& inputs, const auto& encode) {
            const at::Tensor together = toTensor(encode(inputs));
            for (long row = 0; row < std::ssize(inputs); ++row) {
                QCOMPARE_LT(worstRowError(toTensor(encode(std::span(&inputs[row], 1))), together[row]), 1e-5);
            }
        };
        for (const char* family : {"siglip", "clip"}) {
            ImageTextEncoder encoder(tinyCheckpoint(family), kInt8);
            check(texts, [&](const auto& batch) { return encoder.encodeTexts(batch); });
            std::vector<Picture> pictures;
            for (const int width : {40, 50, 60, 70, 80}) {
                pictures.push_back(encoder.prepare(patternPicture(width, 45)));
            }
            check(pictures, [&](const auto& batch) { return encoder.encodePictures(batch); });
        }
        const SentenceEncoder encoder(tinyCheckpoint("bert"), kInt8);
        check(texts, [&](const auto& batch) { return encoder.encode(batch); });
    }
};

PARALENS_TEST(int8, Int8Test)

} // namespace paralens::test

#include "int8_test.moc"
