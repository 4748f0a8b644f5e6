#pragma once

#include "language/networks.h"
#include "workflows/engine/engine.h"

namespace paralens {

/// The engine's networks as the language code sees them, for one job.
class LanguageEngine final : public SentenceEmbedder, public EntailmentJudge, public TextGenerator {
public:
    LanguageEngine(Engine& engine, Progress& progress) : m_engine(engine), m_progress(progress) {}

    LanguageNetworks networks() { return {*this, *this, *this}; }

    Matrix embed(std::span<const std::string> sentences) override;
    std::vector<Entailment> judge(std::span<const SentencePair> pairs) override;
    std::vector<std::vector<Completion>> complete(const CompletionRequest& request) override;
    std::vector<double> fluency(std::span<const std::string> texts) override;

private:
    Engine& m_engine;
    Progress& m_progress;
};

} // namespace paralens
