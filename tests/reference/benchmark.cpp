#include "reference/benchmark.h"

#include "neural/image_text_encoder.h"
#include "neural/language_model.h"
#include "neural/nli_classifier.h"
#include "neural/sentence_encoder.h"
#include "reference/inputs.h"

#include <chrono>

namespace paralens::test {
namespace {

constexpr std::size_t kTextTokens = 16;
constexpr std::size_t kPrefixTokens = 128;
constexpr int kNewTokens = 16;

double perSecond(std::size_t count, const std::function<void()>& work) {
    work();
    work();
    const auto start = std::chrono::steady_clock::now();
    for (std::size_t done = count;; done += count) {
        work();
        const double seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (seconds >= 2) {
            return static_cast<double>(done) / seconds;
        }
    }
}

} // namespace

std::vector<Speed> measureSpeeds(const std::filesystem::path& folder, Compute compute, std::size_t batch) {
    const nlohmann::json expected = expectationsFor(folder);
    const std::vector texts(batch, TokenIds(kTextTokens, 7));
    if (expected.contains("pictures")) {
        ImageTextEncoder encoder(folder, compute);
        const std::vector frames(batch, encoder.prepare(patternPicture(320, 180)));
        return {{"frames/s", perSecond(batch, [&] { encoder.encodePictures(frames); })},
                {"texts/s", perSecond(batch, [&] { encoder.encodeTexts(texts); })}};
    }
    if (expected.contains("pairs")) {
        const NliClassifier classifier(folder, compute);
        const std::vector pairs(batch, TokenIds(2 * kTextTokens, 7));
        return {{"pairs/s", perSecond(batch, [&] { classifier.classify(pairs); })}};
    }
    if (expected.contains("prompts")) {
        LanguageModel model(folder, compute);
        const std::vector prompts(batch, TokenPrompt{texts.front()});
        return {{"tokens/s", perSecond(batch * kNewTokens, [&] {
                     model.complete(TokenIds(kPrefixTokens, 7), prompts, {.maxTokens = kNewTokens});
                 })}};
    }
    const SentenceEncoder encoder(folder, compute);
    return {{"texts/s", perSecond(batch, [&] { encoder.encode(texts); })}};
}

} // namespace paralens::test
