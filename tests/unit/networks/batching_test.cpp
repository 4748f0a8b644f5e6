#include "checkpoints.h"
#include "neural/image_text_encoder.h"
#include "neural/language_model.h"
#include "neural/nli_classifier.h"
#include "neural/sentence_encoder.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class BatchingTest : public QObject {
    Q_OBJECT

    std::vector<TokenIds> m_texts{{5, 40, 1}, {5, 41, 42, 43, 44, 45, 46, 47, 48, 1}, {1}};

    void checkRowsAlone(const std::function<Matrix(std::span<const TokenIds>)>& encode) {
        const Matrix together = encode(m_texts);
        for (std::size_t row = 0; row < m_texts.size(); ++row) {
            QCOMPARE_LT(std::abs(dot(encode({&m_texts[row], 1}).row(0), together.row(row)) - 1), 1e-6);
        }
        QCOMPARE_LT(dot(together.row(0), together.row(1)), 0.99);
        QCOMPARE(encode({}).rows(), 0);
    }

private Q_SLOTS:
    void anEmbeddingDoesNotDependOnItsBatch() {
        for (const char* family : {"siglip", "clip"}) {
            ImageTextEncoder encoder(tinyCheckpoint(family), {});
            checkRowsAlone([&](auto texts) { return encoder.encodeTexts(texts); });
            QCOMPARE(encoder.encodePictures({}).rows(), 0);
        }
        const SentenceEncoder encoder(tinyCheckpoint("bert"), {});
        checkRowsAlone([&](auto texts) { return encoder.encode(texts); });
    }

    void anEmptyBatchGivesNothing() {
        QVERIFY(NliClassifier(tinyCheckpoint("roberta"), {}).classify({}).empty());
        LanguageModel model(tinyCheckpoint("llama"), {});
        QVERIFY(model.complete({3}, {}, {}).empty());
        QVERIFY(model.logProbabilities({3}, {}).empty());
        QCOMPARE(model.logProbabilities({3}, std::vector<TokenIds>{{4}}), std::vector{0.0});
    }

    void samplesDependOnTheirSeedAndNotOnTheirBatch() {
        LanguageModel model(tinyCheckpoint("qwen2"), {});
        const DecodingOptions options{
            .maxTokens = 12, .temperature = 1, .isStop = [](std::int64_t token) { return token % 7 == 0; }};
        const std::vector<TokenPrompt> prompts{{m_texts[0], 3, 10}, {m_texts[1], 2, 20}, {m_texts[0], 3, 30}};
        const auto together = model.complete({8, 9}, prompts, options);
        for (std::size_t row = 0; row < prompts.size(); ++row) {
            const auto alone = model.complete({8, 9}, {&prompts[row], 1}, options).front();
            for (int sample = 0; sample < prompts[row].samples; ++sample) {
                QCOMPARE(alone.at(sample).tokens, together[row].at(sample).tokens);
                QCOMPARE(alone[sample].stopped, alone[sample].tokens.back() % 7 == 0);
            }
        }
        QCOMPARE_NE(together[0][0].tokens, together[0][1].tokens);
        QCOMPARE_NE(together[0][0].tokens, together[2][0].tokens);
    }

    void openingsTakeTheLikeliestTokensInTurn() {
        LanguageModel model(tinyCheckpoint("llama"), {});
        const auto samples =
            model.complete({}, std::vector{TokenPrompt{m_texts[0], 4}}, {.maxTokens = 1, .openings = 3})
                .front();
        QCOMPARE_GT(samples[0].meanLogProbability, samples[1].meanLogProbability);
        QCOMPARE_GT(samples[1].meanLogProbability, samples[2].meanLogProbability);
        QCOMPARE(samples[3].tokens, samples[0].tokens);
    }

    void otherWorkMayRunBetweenSteps() {
        LanguageModel model(tinyCheckpoint("llama"), {});
        const std::vector prompts{TokenPrompt{m_texts[1]}};
        const TokenIds undisturbed = model.complete({8, 9}, prompts, {.maxTokens = 12})[0][0].tokens;
        std::int64_t otherPrefix = 20;
        const DecodingOptions interleaved{
            .maxTokens = 12, .beforeStep = [&] { model.logProbabilities({++otherPrefix}, m_texts); }};
        QCOMPARE(model.complete({8, 9}, prompts, interleaved)[0][0].tokens, undisturbed);
    }
};

PARALENS_TEST(batching, BatchingTest)

} // namespace paralens::test

#include "batching_test.moc"
