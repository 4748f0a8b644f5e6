#pragma once

#include "language/networks.h"
#include "net/chat_client.h"

namespace paralens {

/// A language model behind a chat endpoint, for one job.
class ChatModel final : public TextGenerator {
public:
    ChatModel(Endpoint endpoint, Progress& progress)
        : m_endpoint(std::move(endpoint)), m_progress(progress) {}

    std::string identity() const override { return "chat:" + m_endpoint.model; }
    std::vector<std::vector<Completion>> complete(const CompletionRequest& request) override;
    /// The chat API does not score a given text.
    std::vector<double> fluency(std::span<const std::string> /*texts*/) override { return {}; }

private:
    Endpoint m_endpoint;
    Progress& m_progress;
};

} // namespace paralens
