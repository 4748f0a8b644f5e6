#pragma once

#include "tokenizers/tokenizer.h"

#include <sentencepiece_processor.h>

namespace paralens {

/// SentencePiece, on text in lower case and without ASCII punctuation.
class SiglipTokenizer final : public Tokenizer {
public:
    explicit SiglipTokenizer(const std::filesystem::path& modelFile);
    TokenIds encode(std::string_view text) const override;

private:
    sentencepiece::SentencePieceProcessor m_processor;
};

} // namespace paralens
