#pragma once

#include "language/networks.h"
#include "workflows/engine/engine.h"

namespace paralens {

/// A language model on this machine, for one job. It is loaded only once it is asked something.
class LocalModel final : public TextGenerator {
public:
    LocalModel(Engine& engine, std::string nameOrFolder, Progress& progress)
        : m_engine(engine),
          m_nameOrFolder(std::move(nameOrFolder)),
          m_identity(weightsIdentity(m_nameOrFolder)),
          m_progress(progress) {}

    std::string identity() const override { return m_identity; }
    std::vector<std::vector<Completion>> complete(const CompletionRequest& request) override;
    std::vector<double> fluency(std::span<const std::string> texts) override;

private:
    std::vector<std::vector<Completion>> sample(const CompletionRequest& request);

    Engine& m_engine;
    std::string m_nameOrFolder;
    std::string m_identity;
    Progress& m_progress;
};

} // namespace paralens
