#pragma once

#include "domain/json.h"
#include "tokenizers/tokenizer.h"

#include <QString>

#include <unordered_map>

namespace paralens {

/// BERT's tokenizer.
class WordPieceTokenizer final : public Tokenizer {
public:
    explicit WordPieceTokenizer(const nlohmann::json& definition);
    TokenIds encode(std::string_view text) const override;

private:
    TokenIds piecesOf(const QString& word) const;

    std::unordered_map<std::string, std::int64_t> m_vocabulary;
    std::int64_t m_unknown;
    bool m_lowers;
    bool m_stripsAccents;
};

} // namespace paralens
