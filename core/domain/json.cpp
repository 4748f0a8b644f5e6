#include "domain/json.h"

#include "domain/text.h"

#include <fstream>

namespace paralens {
namespace {

bool isNestedTooDeeply(std::string_view text) {
    int depth = 0;
    bool isInString = false;
    for (std::size_t at = 0; at < text.size() && depth >= 0 && depth <= kMaxJsonDepth; ++at) {
        const char character = text[at];
        if (character == '"') {
            isInString = !isInString;
        } else if (isInString) {
            at += character == '\\' ? 1 : 0;
        } else if (character == '[' || character == '{') {
            ++depth;
        } else if (character == ']' || character == '}') {
            --depth;
        }
    }
    return depth > kMaxJsonDepth;
}

[[noreturn]] void refuseJson(const std::string& cause) {
    throw nlohmann::json::other_error::create(501, cause, nullptr);
}

} // namespace

nlohmann::json parseJson(std::string_view text) {
    if (isNestedTooDeeply(text)) {
        refuseJson(concat("its JSON is nested deeper than the limit of ", kMaxJsonDepth, " levels"));
    }
    return nlohmann::json::parse(text);
}

nlohmann::json readJson(const std::filesystem::path& file) {
    std::error_code failure;
    const std::uintmax_t size = file_size(file, failure);
    if (failure || size > kMaxTextBytes) {
        refuseJson(failure ? failure.message() : "it is larger than the limit of 1 GiB");
    }
    std::string text(size, '\0');
    std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text));
    return parseJson(text);
}

nlohmann::json parseJsonOrDiscard(std::string_view text) {
    try {
        return parseJson(text);
    } catch (const nlohmann::json::exception&) {
        return nlohmann::json::value_t::discarded;
    }
}

nlohmann::json readJsonOrDiscard(const std::filesystem::path& file) {
    try {
        return readJson(file);
    } catch (const nlohmann::json::exception&) {
        return nlohmann::json::value_t::discarded;
    }
}

} // namespace paralens
