#pragma once

#include "domain/random.h"
#include "domain/text.h"
#include "language/networks.h"

#include <algorithm>
#include <cmath>

namespace paralens::test {

/// Networks whose answers a test dictates. A sentence's embedding is its bag of words.
class FakeNetworks final : public SentenceEmbedder, public EntailmentJudge, public TextGenerator {
public:
    /// The lines that follow a prompt which holds the key.
    std::map<std::string, std::vector<std::string>> replies;
    /// A sentence that holds one of these neither entails nor is entailed by one that does not.
    std::vector<std::string> meaningChangers;
    std::vector<std::string> clumsyWords;

    bool finishesLines = true;
    std::vector<std::string> promptsSeen;

    LanguageNetworks networks() { return {*this, *this, this}; }
    std::string identity() const override { return "fake"; }

    Matrix embed(std::span<const std::string> sentences) override {
        Matrix embeddings;
        for (const std::string& sentence : sentences) {
            std::vector<float> bag(997);
            for (const std::string& word : lowerWords(sentence)) {
                ++bag[stableHash(word) % bag.size()];
            }
            const double length = std::max(1e-9, std::sqrt(dot(bag, bag)));
            std::ranges::transform(bag, bag.begin(), [length](float count) { return count / length; });
            embeddings.append(bag);
        }
        return embeddings;
    }

    std::vector<Entailment> judge(std::span<const SentencePair> pairs) override {
        std::vector<Entailment> verdicts;
        for (const SentencePair& pair : pairs) {
            const bool differ =
                holdsAny(pair.premise, meaningChangers) != holdsAny(pair.hypothesis, meaningChangers);
            verdicts.push_back(differ ? Entailment{0.01, 0.9} : Entailment{0.9, 0.01});
        }
        return verdicts;
    }

    std::vector<std::vector<Completion>> complete(const CompletionRequest& request) override {
        std::vector<std::vector<Completion>> completions;
        for (const CompletionRequest::Prompt& prompt : request.prompts) {
            auto& samples = completions.emplace_back();
            promptsSeen.push_back(request.sharedPrefix + prompt.text);
            for (const auto& [key, lines] : replies) {
                for (const std::string& line :
                     (request.isInstruction ? promptsSeen.back() : prompt.text).find(key) != std::string::npos
                         ? lines
                         : std::vector<std::string>()) {
                    samples.push_back({line, -1, finishesLines});
                }
            }
        }
        return completions;
    }

    std::vector<double> fluency(std::span<const std::string> texts) override {
        std::vector<double> scores;
        for (const std::string& text : texts) {
            scores.push_back(holdsAny(text, clumsyWords) ? -40 : -20);
        }
        return scores;
    }

private:
    static bool holdsAny(const std::string& text, const std::vector<std::string>& parts) {
        return std::ranges::any_of(
            parts, [&](const std::string& part) { return text.find(part) != std::string::npos; });
    }
};

} // namespace paralens::test
