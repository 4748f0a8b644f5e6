#include "tokenizers/tokenizer.h"

#include "domain/error.h"
#include "domain/json.h"
#include "tokenizers/detail/byte_pair_tokenizer.h"
#include "tokenizers/detail/siglip_tokenizer.h"
#include "tokenizers/detail/word_piece_tokenizer.h"

namespace paralens {
namespace {

TokenIds chained(std::initializer_list<TokenIds> parts) {
    TokenIds tokens;
    for (const TokenIds& part : parts) {
        tokens.insert(tokens.end(), part.begin(), part.end());
    }
    return tokens;
}

} // namespace

std::string Tokenizer::decode(const TokenIds& /*tokens*/) const {
    throw Error("The language model", "its tokenizer is not a byte-level BPE");
}

TokenIds Tokenizer::wrapped(std::string_view text, std::size_t maxTokens) const {
    TokenIds body = encode(text);
    body.resize(std::min(body.size(), maxTokens - m_start.size() - m_end.size()));
    return chained({m_start, body, m_end});
}

TokenIds Tokenizer::wrappedPair(std::string_view first, std::string_view second,
                                std::size_t maxTokens) const {
    TokenIds left = encode(first);
    TokenIds right = encode(second);
    while (left.size() + right.size() + m_start.size() + 3 * m_end.size() > maxTokens) {
        (left.size() > right.size() ? left : right).pop_back();
    }
    // RoBERTa's form, with two separators between the texts.
    return chained({m_start, left, m_end, m_end, right, m_end});
}

TokenIds Tokenizer::special(const std::string& name) const {
    const auto found = m_specials.find(name);
    return found != m_specials.end() ? TokenIds{found->second} : TokenIds();
}

// Three forms: ChatML, which SmolLM2 and Qwen use; Llama 3's; and plain text for the rest.
TokenIds Tokenizer::chatOpening() const {
    if (m_specials.contains("<|im_start|>")) {
        return chained({special("<|im_start|>"), encode("user\n")});
    }
    if (m_specials.contains("<|start_header_id|>")) {
        return chained({textOpening(), special("<|start_header_id|>"), encode("user"),
                        special("<|end_header_id|>"), encode("\n\n")});
    }
    return chained({textOpening(), encode("Task:\n")});
}

TokenIds Tokenizer::chatClosing() const {
    if (m_specials.contains("<|im_start|>")) {
        return chained({special("<|im_end|>"), encode("\n"), special("<|im_start|>"), encode("assistant\n")});
    }
    if (m_specials.contains("<|start_header_id|>")) {
        return chained({special("<|eot_id|>"), special("<|start_header_id|>"), encode("assistant"),
                        special("<|end_header_id|>"), encode("\n\n")});
    }
    return encode("\nAnswer:");
}

std::unique_ptr<Tokenizer> loadTokenizer(const std::filesystem::path& folder) {
    if (std::filesystem::exists(folder / "spiece.model")) {
        return std::make_unique<SiglipTokenizer>(folder / "spiece.model");
    }
    const std::filesystem::path file = folder / "tokenizer.json";
    try {
        const auto definition = readJson(file);
        if (definition.at("model").contains("merges")) {
            return std::make_unique<BytePairTokenizer>(definition);
        }
        return std::make_unique<WordPieceTokenizer>(definition);
    } catch (const nlohmann::json::exception&) {
        throw Error(file.string(), "it is missing, damaged, or neither a BPE nor a WordPiece tokenizer");
    }
}

} // namespace paralens
