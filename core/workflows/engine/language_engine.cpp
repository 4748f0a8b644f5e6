#include "workflows/engine/language_engine.h"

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

} // namespace paralens
