#pragma once

#include "language/networks.h"
#include "workflows/engine/engine.h"

namespace paralens {

/// The sentence encoder and the NLI critic as the language code sees them, for one job.
class LanguageEngine final : public SentenceEmbedder, public EntailmentJudge {
public:
    LanguageEngine(Engine& engine, Progress& progress) : m_engine(engine), m_progress(progress) {}

    Matrix embed(std::span<const std::string> sentences) override;
    std::vector<Entailment> judge(std::span<const SentencePair> pairs) override;

private:
    Engine& m_engine;
    Progress& m_progress;
};

} // namespace paralens
