#pragma once

#include "domain/matrix.h"
#include "domain/tokens.h"
#include "neural/compute.h"

#include <filesystem>
#include <memory>

namespace paralens {

/// A BERT sentence encoder with mean pooling, such as MiniLM.
class SentenceEncoder {
public:
    SentenceEncoder(const std::filesystem::path& folder, Compute compute);
    ~SentenceEncoder();

    std::size_t maxTokens() const;
    /// One row of unit length for each sentence.
    Matrix encode(std::span<const TokenIds> sentences) const;

private:
    std::filesystem::path m_folder;
    struct Network;
    std::unique_ptr<Network> m_network;
};

} // namespace paralens
