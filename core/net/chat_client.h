#pragma once

#include "domain/progress.h"
#include "net/chat_reply.h"
#include "net/reply_cache.h"

#include <span>
#include <vector>

namespace paralens {

/// A server that speaks OpenAI's chat API.
struct Endpoint {
    std::string url; ///< such as http://localhost:8080/v1
    std::string model;
    std::string key;
    int parallelRequests = 4;
    double timeoutSeconds = 60;
};

/// Throws unless it is an http or https address with no password or query in it.
void checkEndpointUrl(const std::string& url);

struct ChatRequest {
    std::string system;
    std::string user;
    int maxTokens = 0;
    double temperature = 0;
    std::uint32_t seed = 0;
};

/// Blocks until each request has its reply. What the cache holds is not sent, and each reply is cached as it
/// comes. A request that times out or meets a busy server is tried again a few times.
std::vector<ChatReply> chat(const Endpoint& endpoint, std::span<const ChatRequest> requests,
                            const ReplyCache& cache, Progress& progress);

} // namespace paralens
