#include "net/chat_reply.h"

#include "domain/json.h"
#include "domain/text.h"

namespace paralens {

std::optional<ChatReply> readChatReply(const std::string& body) {
    try {
        nlohmann::json choice = parseJson(body).at("choices").at(0);
        const nlohmann::json content = choice.at("message")["content"];
        ChatReply reply{content.is_null() ? "" : content.get<std::string>(), std::nullopt,
                        choice["finish_reason"] == "length"};
        if (choice["logprobs"].is_object()) {
            for (double count = 0; const nlohmann::json& token : choice["logprobs"]["content"]) {
                if (token.contains("logprob") && token["logprob"].is_number()) {
                    const double mean = reply.meanLogProbability.value_or(0);
                    reply.meanLogProbability = mean + (token["logprob"].get<double>() - mean) / ++count;
                }
            }
        }
        return reply;
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

std::string writeChatReply(const ChatReply& reply) {
    nlohmann::json body;
    nlohmann::json& choice = body["choices"][0];
    choice["message"]["content"] = reply.text;
    choice["finish_reason"] = reply.cutOff ? "length" : "stop";
    if (reply.meanLogProbability) {
        choice["logprobs"]["content"][0]["logprob"] = *reply.meanLogProbability;
    }
    return body.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string readChatError(const std::string& body) {
    const nlohmann::json json = parseJsonOrDiscard(body);
    const nlohmann::json& error = json.contains("error") ? json["error"] : json;
    const nlohmann::json& message = error.contains("message") ? error["message"] : error;
    return message.is_string() ? simplified(message.get<std::string>()) : std::string();
}

} // namespace paralens
