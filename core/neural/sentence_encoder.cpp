#include "neural/sentence_encoder.h"

#include "neural/detail/bert.h"

namespace paralens {

SentenceEncoder::SentenceEncoder(const std::filesystem::path& folder, Compute compute) : m_folder(folder) {
    guarded(folder, [&] {
        Checkpoint checkpoint(folder, compute);
        m_bert = std::make_unique<Bert>(checkpoint);
    });
}

SentenceEncoder::~SentenceEncoder() = default;

std::size_t SentenceEncoder::maxTokens() const {
    return m_bert->maxTokens();
}

Matrix SentenceEncoder::encode(std::span<const TokenIds> sentences) const {
    if (sentences.empty()) {
        return {};
    }
    return guarded(m_folder, [&] {
        const Bert::Output output = (*m_bert)(sentences);
        return toMatrix(unitRows((output.hidden * output.isReal.unsqueeze(-1)).sum(1)));
    });
}

} // namespace paralens
