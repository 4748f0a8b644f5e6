#pragma once

#include "domain/tokens.h"
#include "neural/compute.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <span>

namespace paralens {

struct TokenPrompt {
    TokenIds tokens; ///< what follows the shared prefix; not empty
    int samples = 1;
    std::uint64_t seed = 0;
};

struct DecodingOptions {
    int maxTokens = 32;
    double temperature = 0; ///< 0 takes the likeliest token
    /// Above 0, a prompt's samples open with this many of its likeliest tokens in turn, instead of a draw.
    int openings = 0;
    std::function<bool(std::int64_t)> isStop;
    /// Called before each step. It may throw to end the work.
    std::function<void()> beforeStep;
};

struct TokenCompletion {
    TokenIds tokens; ///< with the stop token, if it came
    double meanLogProbability = 0;
    bool stopped = false;
};

/// A Llama or Qwen2 language model.
class LanguageModel {
public:
    LanguageModel(const std::filesystem::path& folder, Compute compute);
    ~LanguageModel();

    /// The samples of each prompt. `prefix` is computed once, and remembered for later calls.
    std::vector<std::vector<TokenCompletion>> complete(const TokenIds& prefix,
                                                       std::span<const TokenPrompt> prompts,
                                                       const DecodingOptions& options);

    /// For each text, the summed log-probability of its tokens after the first.
    std::vector<double> logProbabilities(const TokenIds& prefix, std::span<const TokenIds> texts);

private:
    struct Network;
    std::unique_ptr<Network> m_network;
};

} // namespace paralens
