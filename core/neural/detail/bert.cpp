#include "neural/detail/bert.h"

namespace paralens {
namespace {

std::string bertPrefix(const Checkpoint& checkpoint) {
    const std::string prefix = checkpoint.requireFamily({"bert", "roberta"}) + ".";
    return checkpoint.has(prefix + "embeddings.word_embeddings.weight") ? prefix : std::string();
}

at::Tensor bertPositions(Checkpoint& checkpoint, const std::string& prefix) {
    const nlohmann::json& config = checkpoint.config();
    // RoBERTa numbers its positions from just after the padding id.
    const long first = config.at("model_type") == "roberta" ? config.value("pad_token_id", 1) + 1 : 0;
    return checkpoint.tensor(prefix + "embeddings.position_embeddings.weight", at::kFloat).slice(0, first) +
           checkpoint.tensor(prefix + "embeddings.token_type_embeddings.weight", at::kFloat)[0];
}

} // namespace

Bert::Bert(Checkpoint& checkpoint, std::optional<int> layers)
    : m_prefix(bertPrefix(checkpoint)),
      m_shape(EncoderShape::read(checkpoint, checkpoint.config(), {12, 12, 1e-12, Activation::Gelu})),
      m_words(checkpoint.tensor(m_prefix + "embeddings.word_embeddings.weight")),
      m_positions(bertPositions(checkpoint, m_prefix)),
      m_norm(LayerNorm::load(checkpoint, m_prefix + "embeddings.LayerNorm", m_shape.epsilon)),
      m_stack(checkpoint, m_prefix, EncoderStack::Layout::Bert,
              {layers.value_or(m_shape.layers), m_shape.heads, m_shape.epsilon, m_shape.activation}) {}

at::Tensor Bert::embedded(const TokenBatch& batch) const {
    return m_norm(at::embedding(m_words, batch.ids) + m_positions.slice(0, 0, batch.ids.size(1)));
}

Bert::Output Bert::operator()(std::span<const TokenIds> rows) const {
    const TokenBatch batch = padTokens(rows, PadSide::Right, m_words);
    return {m_stack(embedded(batch), {batch.isReal}), batch.isReal};
}

at::Tensor Bert::firstOf(std::span<const TokenIds> rows) const {
    const TokenBatch batch = padTokens(rows, PadSide::Right, m_words);
    return m_stack(embedded(batch), {batch.isReal}, at::zeros(batch.ids.size(0), batch.ids.options()));
}

} // namespace paralens
