#include "neural/sentence_encoder.h"

#include "neural/detail/batch_limit.h"
#include "neural/detail/bert.h"

namespace paralens {

struct SentenceEncoder::Network {
    Bert bert;
    BatchLimit limit;
};

SentenceEncoder::SentenceEncoder(const std::filesystem::path& folder, Compute compute) : m_folder(folder) {
    guarded(folder, [&] {
        Checkpoint checkpoint(folder, compute);
        m_network = std::make_unique<Network>(Network{Bert(checkpoint)});
    });
}

SentenceEncoder::~SentenceEncoder() = default;

std::size_t SentenceEncoder::maxTokens() const {
    return m_network->bert.maxTokens();
}

Matrix SentenceEncoder::encode(std::span<const TokenIds> sentences) const {
    if (sentences.empty()) {
        return {};
    }
    return guarded(m_folder, [&] {
        return m_network->limit.inSlices(sentences, [&](auto slice) {
            const Bert::Output output = m_network->bert(slice);
            return toMatrix(unitRows((output.hidden * output.isReal.unsqueeze(-1)).sum(1)));
        });
    });
}

} // namespace paralens
