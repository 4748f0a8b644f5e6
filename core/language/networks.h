#pragma once

#include "domain/entailment.h"
#include "domain/matrix.h"

#include <cstdint>
#include <string>

namespace paralens {

class SentenceEmbedder {
public:
    virtual ~SentenceEmbedder() = default;
    /// One row of unit length for each sentence.
    virtual Matrix embed(std::span<const std::string> sentences) = 0;
};

struct SentencePair {
    std::string premise;
    std::string hypothesis;
};

class EntailmentJudge {
public:
    virtual ~EntailmentJudge() = default;
    virtual std::vector<Entailment> judge(std::span<const SentencePair> pairs) = 0;
};

struct CompletionRequest {
    struct Prompt {
        std::string text;
        int samples = 1;
        std::uint64_t seed = 0;
    };
    std::string sharedPrefix;
    std::vector<Prompt> prompts;
    int maxTokens = 0;
    double temperature = 0;
    int openings = 0; ///< see DecodingOptions
};

struct Completion {
    std::string line;
    double meanLogProbability = 0;
    bool finished = false; ///< false if it ran out of tokens before the end of the line
};

class TextGenerator {
public:
    virtual ~TextGenerator() = default;
    /// The samples of each prompt, up to the end of the line.
    virtual std::vector<std::vector<Completion>> complete(const CompletionRequest& request) = 0;
    /// The log-probability of each text.
    virtual std::vector<double> fluency(std::span<const std::string> texts) = 0;
};

struct LanguageNetworks {
    SentenceEmbedder& embedder;
    EntailmentJudge& judge;
    TextGenerator& generator;
};

} // namespace paralens
