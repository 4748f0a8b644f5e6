#include "workflows/engine/chat_model.h"

#include "language/generators/reply.h"

#include <algorithm>

namespace paralens {
namespace {

constexpr const char* kGoOnFromExamples =
    "Finish the last entry in the manner of the others. Reply with the missing words alone.";
/// Each sample is a request of its own, since not all servers give several, and may cost money.
constexpr int kMostChatSamples = 4;
/// Room for an opening such as "Sure, here it is:".
constexpr int kSpareChatTokens = 24;

int chatSamplesOf(const CompletionRequest& request, const CompletionRequest::Prompt& prompt) {
    return request.temperature > 0 && !request.recurs ? std::min(prompt.samples, kMostChatSamples) : 1;
}

} // namespace

std::vector<std::vector<Completion>> ChatModel::complete(const CompletionRequest& request) {
    std::vector<ChatRequest> requests;
    for (const CompletionRequest::Prompt& prompt : request.prompts) {
        for (int sample = 0; sample < chatSamplesOf(request, prompt); ++sample) {
            // An endpoint cannot be made to open with different words, so its samples need more heat to
            // differ.
            const double temperature = request.temperature * (request.openings > 0 ? 2 : 1);
            requests.push_back({request.isInstruction ? "" : kGoOnFromExamples,
                                request.sharedPrefix + prompt.text, request.maxTokens + kSpareChatTokens,
                                temperature,
                                static_cast<std::uint32_t>((prompt.seed + sample) & 0x7FFFFFFF)});
        }
    }
    const std::vector<ChatReply> replies = chat(m_endpoint, requests, ReplyCache(), m_progress);
    std::vector<std::vector<Completion>> completions;
    for (std::size_t next = 0; const CompletionRequest::Prompt& prompt : request.prompts) {
        completions.emplace_back();
        for (int sample = 0; sample < chatSamplesOf(request, prompt); ++sample) {
            const ChatReply& reply = replies[next++];
            // A reply that is cut off in a later line still has its answer whole.
            const std::string answer = answerIn(reply.text);
            const bool whole =
                !reply.cutOff || answer == answerIn(reply.text.substr(0, reply.text.rfind('\n') + 1));
            completions.back().push_back({answer, reply.meanLogProbability, whole});
        }
    }
    return completions;
}

} // namespace paralens
