#pragma once

#include "domain/entailment.h"
#include "domain/tokens.h"
#include "neural/compute.h"

#include <filesystem>
#include <memory>
#include <span>

namespace paralens {

/// A RoBERTa cross-encoder for natural language inference.
class NliClassifier {
public:
    NliClassifier(const std::filesystem::path& folder, Compute compute);
    ~NliClassifier();

    std::size_t maxTokens() const;
    /// Each row holds a premise and a hypothesis, joined by the tokenizer.
    std::vector<Entailment> classify(std::span<const TokenIds> pairs) const;

private:
    struct Network;
    std::unique_ptr<Network> m_network;
};

} // namespace paralens
