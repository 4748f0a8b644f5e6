#pragma once

#include "models/model_setup.h"
#include "models/parts/blocks.h"

#include <unordered_map>

namespace paralens {

/// Reads texts with a tuned MiniLM, a frozen one, its fixed embeddings, or an LSTM on those.
class TextSide {
public:
    TextSide(Parameters& parameters, const ModelSetup& setup);

    long width() const { return m_width; }
    Sequences tokens(std::span<const std::string> texts);
    TokenIds idsOf(const std::string& text) const;
    /// The mean of each text's tokens. Those that need no gradient are remembered.
    at::Tensor sentences(std::span<const std::string> texts);
    /// For when the weights change.
    void forget() { m_sentences.clear(); }

private:
    at::Tensor meansOf(std::span<const std::string> texts);

    Parameters& m_parameters;
    std::shared_ptr<TextStem> m_stem;
    long m_width;
    std::vector<TransformerLayer> m_tunedLayers;
    std::vector<at::Tensor> m_lstm; ///< four tensors a layer
    std::unordered_map<std::string, at::Tensor> m_sentences;
};

} // namespace paralens
