#include "tokenizers/detail/siglip_tokenizer.h"

#include "domain/error.h"

#include <QRegularExpression>

namespace paralens {

SiglipTokenizer::SiglipTokenizer(const std::filesystem::path& modelFile) {
    if (!m_processor.Load(modelFile.string()).ok()) {
        throw Error(modelFile.string(), "it is not a SentencePiece model");
    }
    m_end = {m_processor.PieceToId("</s>")};
}

TokenIds SiglipTokenizer::encode(std::string_view text) const {
    static const QRegularExpression punctuation("[!-/:-@\\[-`{-~]");
    // The reference lowers case as Python does, which gives a Greek word its final sigma.
    static const QRegularExpression finalSigma(R"((?<=\p{L})\x{3A3}(?!\p{L}))");
    const QString canonical = QString::fromUtf8(QByteArrayView(text))
                                  .replace(finalSigma, QChar(0x3C2))
                                  .toLower()
                                  .remove(punctuation)
                                  .simplified();
    const std::vector<int> ids = m_processor.EncodeAsIds(canonical.toStdString());
    return {ids.begin(), ids.end()};
}

} // namespace paralens
