#pragma once

#include "neural/detail/layers.h"

namespace paralens {

/// The body shared by BERT and RoBERTa.
class Bert {
public:
    struct Output {
        at::Tensor hidden; ///< [rows, length, width], fp32
        at::Tensor isReal;
    };

    /// With `layers`, only that many of the lowest.
    explicit Bert(Checkpoint& checkpoint, std::optional<int> layers = {});

    const std::string& prefix() const { return m_prefix; }
    const EncoderShape& shape() const { return m_shape; }

    std::size_t maxTokens() const { return m_positions.size(0); }
    Output operator()(std::span<const TokenIds> rows) const;
    /// The first position alone: [rows, width].
    at::Tensor firstOf(std::span<const TokenIds> rows) const;

private:
    at::Tensor embedded(const TokenBatch& batch) const;

    std::string m_prefix;
    EncoderShape m_shape;
    at::Tensor m_words;
    at::Tensor m_positions; ///< with the first token type added
    LayerNorm m_norm;
    EncoderStack m_stack;
};

} // namespace paralens
