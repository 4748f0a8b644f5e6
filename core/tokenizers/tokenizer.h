#pragma once

#include "domain/tokens.h"

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace paralens {

/// Text that spells a special token, such as "</s>", is encoded as the plain text that it is.
class Tokenizer {
public:
    virtual ~Tokenizer() = default;

    /// With no start or end token.
    virtual TokenIds encode(std::string_view text) const = 0;
    /// Only a language model's tokenizer can do this.
    virtual std::string decode(const TokenIds& tokens) const;

    /// As the network takes it: between the special tokens, and cut to fit.
    TokenIds wrapped(std::string_view text, std::size_t maxTokens) const;
    TokenIds wrappedPair(std::string_view first, std::string_view second, std::size_t maxTokens) const;

protected:
    TokenIds m_start;
    TokenIds m_end;
};

/// From a model's folder: its spiece.model if it has one, otherwise its tokenizer.json.
std::unique_ptr<Tokenizer> loadTokenizer(const std::filesystem::path& folder);

} // namespace paralens
