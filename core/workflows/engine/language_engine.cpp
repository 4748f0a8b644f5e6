#include "workflows/engine/language_engine.h"

#include "domain/text.h"
#include "neural/language_model.h"
#include "neural/nli_classifier.h"
#include "neural/sentence_encoder.h"
#include "tokenizers/tokenizer.h"

#include <algorithm>

namespace paralens {

Matrix LanguageEngine::embed(std::span<const std::string> sentences) {
    const Loaded<SentenceEncoder>& model = m_engine.sentences(m_progress);
    Matrix embeddings;
    m_engine.forBatches(sentences, 64, m_progress, [&](std::span<const std::string> batch) {
        std::vector<TokenIds> rows;
        for (const std::string& sentence : batch) {
            rows.push_back(model.tokenizer->wrapped(sentence, model.network->maxTokens()));
        }
        embeddings.append(model.network->encode(rows));
    });
    return embeddings;
}

std::vector<Entailment> LanguageEngine::judge(std::span<const SentencePair> pairs) {
    const Loaded<NliClassifier>& model = m_engine.critic(m_progress);
    std::vector<Entailment> verdicts;
    m_engine.forBatches(pairs, 32, m_progress, [&](std::span<const SentencePair> batch) {
        std::vector<TokenIds> rows;
        for (const SentencePair& pair : batch) {
            rows.push_back(
                model.tokenizer->wrappedPair(pair.premise, pair.hypothesis, model.network->maxTokens()));
        }
        std::ranges::copy(model.network->classify(rows), std::back_inserter(verdicts));
    });
    return verdicts;
}

std::vector<std::vector<Completion>> LanguageEngine::complete(const CompletionRequest& request) {
    const Loaded<LanguageModel>& model = m_engine.rewriter(m_progress);
    const Tokenizer& tokenizer = *model.tokenizer;
    std::vector<TokenPrompt> prompts;
    prompts.reserve(request.prompts.size());
    for (const CompletionRequest::Prompt& prompt : request.prompts) {
        prompts.push_back({tokenizer.encode(prompt.text), prompt.samples, prompt.seed});
    }
    const DecodingOptions options{.maxTokens = request.maxTokens,
                                  .temperature = request.temperature,
                                  .openings = request.openings,
                                  // The end of the line, or a special token such as <|im_end|>.
                                  .isStop =
                                      [&](std::int64_t token) {
                                          return tokenizer.decode({token}).find_first_of("\n|") !=
                                                 std::string::npos;
                                      },
                                  .beforeStep = [this] { m_progress.throwIfCancelled(); }};
    const auto samples = m_engine.queue().run(m_progress, [&] {
        return model.network->complete(tokenizer.encode(request.sharedPrefix), prompts, options);
    });

    std::vector<std::vector<Completion>> completions(samples.size());
    for (std::size_t index = 0; index < samples.size(); ++index) {
        for (const TokenCompletion& sample : samples[index]) {
            const std::string text = tokenizer.decode(sample.tokens);
            completions[index].push_back({simplified(text.substr(0, text.find_first_of("\n<|"))),
                                          sample.meanLogProbability, sample.stopped});
        }
    }
    return completions;
}

std::vector<double> LanguageEngine::fluency(std::span<const std::string> texts) {
    const Loaded<LanguageModel>& model = m_engine.rewriter(m_progress);
    std::vector<double> logProbabilities;
    m_engine.forBatches(texts, 16, m_progress, [&](std::span<const std::string> batch) {
        std::vector<TokenIds> rows;
        for (const std::string& text : batch) {
            rows.push_back(model.tokenizer->encode(": " + text));
        }
        std::ranges::copy(model.network->logProbabilities(model.tokenizer->encode("Video caption"), rows),
                          std::back_inserter(logProbabilities));
    });
    return logProbabilities;
}

} // namespace paralens
