#pragma once

#include "domain/tokens.h"
#include "neural/compute.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <span>

namespace paralens {

class Parameters;
struct Sequences;
struct TransformerLayer;

/// The frozen lower part of a BERT encoder. It remembers the texts that it has read, so that all the models
/// of a job share them. What it gives for a text depends on no other text, to the last bit.
class TextStem {
public:
    using Tokenize = std::function<TokenIds(const std::string& text, std::size_t maxTokens)>;

    /// Without `topLayers`, only the embeddings are kept.
    TextStem(const std::filesystem::path& folder, Compute compute, Tokenize tokenize,
             std::optional<int> topLayers);
    ~TextStem();

    long width() const;
    Sequences read(std::span<const std::string> texts);
    /// Those that `read` gives a row for.
    TokenIds tokensOf(const std::string& text) const;
    /// The layers that were left off, with their pretrained weights, to be tuned.
    std::vector<TransformerLayer> topLayers(Parameters& parameters) const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace paralens
