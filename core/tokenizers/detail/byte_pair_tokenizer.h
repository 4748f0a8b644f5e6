#pragma once

#include "domain/json.h"
#include "tokenizers/tokenizer.h"

#include <QRegularExpression>

#include <unordered_map>

namespace paralens {

/// Byte-level BPE, as RoBERTa, CLIP, SmolLM2, Llama 3 and Qwen2 use it; or Llama 2's BPE over characters,
/// which falls back on bytes.
class BytePairTokenizer final : public Tokenizer {
public:
    explicit BytePairTokenizer(const nlohmann::json& definition);
    TokenIds encode(std::string_view text) const override;
    std::string decode(const TokenIds& tokens) const override;

private:
    /// Cuts text at the edges of its matches. What lies between them is kept too, unless `onlyMatches`.
    struct Splitter {
        QRegularExpression pattern;
        bool onlyMatches = false;
    };

    void readNormalizer(const nlohmann::json& normalizer);
    void readSplitter(const nlohmann::json& splitter);
    QStringList split(const QString& text) const;
    std::vector<std::string> symbolsOf(const QString& piece) const;
    void appendMerged(std::vector<std::string> symbols, TokenIds& tokens) const;

    std::unordered_map<std::string, std::int64_t> m_vocabulary;
    std::unordered_map<std::int64_t, std::string> m_symbols;
    std::unordered_map<std::string, std::size_t> m_mergeRanks; ///< by "left right"
    std::string m_wordEnd;
    std::vector<Splitter> m_splitters;
    bool m_overCharacters = false;
    bool m_prefersWholeWords = false;
    bool m_composes = false;
    bool m_lowers = false;
};

} // namespace paralens
