#pragma once

#include "domain/tokens.h"

#include <filesystem>
#include <map>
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

    /// What goes before and after a user's message to a language model, and before a plain text.
    TokenIds chatOpening() const;
    TokenIds chatClosing() const;
    TokenIds textOpening() const { return special(m_specials.contains("<s>") ? "<s>" : "<|begin_of_text|>"); }

protected:
    /// Empty if there is no such token.
    TokenIds special(const std::string& name) const;

    std::map<std::string, std::int64_t> m_specials;
    TokenIds m_start;
    TokenIds m_end;
};

/// From a model's folder: its spiece.model if it has one, otherwise its tokenizer.json.
std::unique_ptr<Tokenizer> loadTokenizer(const std::filesystem::path& folder);

} // namespace paralens
