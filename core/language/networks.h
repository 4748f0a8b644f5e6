#pragma once

#include "domain/entailment.h"
#include "domain/matrix.h"

#include <cstdint>
#include <optional>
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
    /// Whether the prompts are orders to an assistant, rather than examples to go on from.
    bool isInstruction = false;
    /// Whether other anchors will ask the same, so that the answer is worth keeping.
    bool recurs = false;
};

struct Completion {
    std::string line;
    std::optional<double> meanLogProbability;
    bool finished = false; ///< false if it ran out of tokens before the end of the line
};

class TextGenerator {
public:
    virtual ~TextGenerator() = default;
    /// Names the model.
    virtual std::string identity() const = 0;
    /// The samples of each prompt, up to the end of the line.
    virtual std::vector<std::vector<Completion>> complete(const CompletionRequest& request) = 0;
    /// The log-probability of each text. Empty if the model does not give it.
    virtual std::vector<double> fluency(std::span<const std::string> texts) = 0;
};

struct LanguageNetworks {
    SentenceEmbedder& embedder;
    EntailmentJudge& judge;
    TextGenerator* generator = nullptr; ///< not needed to judge what people wrote
};

} // namespace paralens
