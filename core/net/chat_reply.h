#pragma once

#include <optional>
#include <string>

namespace paralens {

struct ChatReply {
    std::string text;
    std::optional<double> meanLogProbability;
    bool cutOff = false;
};

/// None if `body` is not a chat completion in OpenAI's format.
std::optional<ChatReply> readChatReply(const std::string& body);
/// The reply alone in that format, without whatever else the server sent.
std::string writeChatReply(const ChatReply& reply);
/// What a server says went wrong. Empty if it says nothing.
std::string readChatError(const std::string& body);

} // namespace paralens
