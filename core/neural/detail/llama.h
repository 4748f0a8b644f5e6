#pragma once

#include "neural/detail/layers.h"

namespace paralens {

/// The keys and values of the tokens that a batch of rows has read.
struct KeyValueCache {
    std::vector<at::Tensor> keys; ///< for each layer, [key heads, rows, tokens, head width], fp32
    std::vector<at::Tensor> values;
    at::Tensor isReal; ///< [rows, tokens]

    long tokens() const { return keys.empty() ? 0 : isReal.size(1); }
    /// Keeps, repeats or drops rows.
    void selectRows(const at::Tensor& rows);
};

/// The decoder of Llama and Qwen2.
class Llama {
public:
    explicit Llama(Checkpoint& checkpoint);

    at::Device device() const { return m_embeddings.device(); }
    TokenBatch pad(std::span<const TokenIds> rows, PadSide side) const {
        return padTokens(rows, side, m_embeddings);
    }

    /// Reads `batch` after `prefix` and `own`, and adds it to `own`. `prefix` is one row that all rows share,
    /// so a long prompt is neither computed nor copied for each. Gives [rows, tokens, width].
    at::Tensor read(const TokenBatch& batch, const KeyValueCache& prefix, KeyValueCache& own) const;
    /// The next token's log-probabilities, in fp32.
    at::Tensor logProbabilities(const at::Tensor& hidden) const;

private:
    struct Layer {
        at::Tensor attentionNorm;
        Linear queryKeyValue;
        Linear attentionOutput;
        at::Tensor feedForwardNorm;
        Linear gateAndUp;
        Linear down;
    };
    /// What all layers share for one batch.
    struct Geometry {
        at::Tensor cosines;
        at::Tensor signedSines;
        at::Tensor maskBias;
    };

    Geometry geometryOf(const TokenBatch& batch, const KeyValueCache& prefix, const at::Tensor& isReal) const;
    at::Tensor attention(std::size_t layer, const at::Tensor& input, const Geometry& geometry,
                         const KeyValueCache& prefix, KeyValueCache& own) const;
    at::Tensor normed(const at::Tensor& hidden, const at::Tensor& weight) const;

    long m_heads = 0;
    long m_keyHeads = 0;
    double m_epsilon = 0;
    at::Tensor m_embeddings;
    at::Tensor m_frequencies;
    std::vector<Layer> m_layers;
    at::Tensor m_finalNorm;
    std::optional<Linear> m_output;
};

} // namespace paralens
