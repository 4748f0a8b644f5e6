#include "tokenizers/detail/word_piece_tokenizer.h"

#include <QRegularExpression>

namespace paralens {

WordPieceTokenizer::WordPieceTokenizer(const nlohmann::json& definition) {
    const nlohmann::json& vocabulary = definition.at("model").at("vocab");
    const nlohmann::json& normalizer = definition.at("normalizer");
    vocabulary.get_to(m_vocabulary);
    m_unknown = vocabulary.at("[UNK]");
    m_start = {vocabulary.at("[CLS]").get<std::int64_t>()};
    m_end = {vocabulary.at("[SEP]").get<std::int64_t>()};
    m_lowers = normalizer.at("lowercase");
    m_stripsAccents =
        normalizer.at("strip_accents").is_null() ? m_lowers : normalizer["strip_accents"].get<bool>();
}

TokenIds WordPieceTokenizer::encode(std::string_view text) const {
    static const QRegularExpression controls(R"((?![\t\n\r])[\p{Cc}\p{Cf}\p{Co}\x{FFFD}])");
    static const QRegularExpression accents(R"(\p{Mn})");
    // Punctuation marks and Chinese characters are words of their own.
    static const QString alone = R"(\p{P}!-/:-@\[-`{-~\x{3400}-\x{4DBF}\x{4E00}-\x{9FFF}\x{F900}-\x{FAFF})"
                                 R"(\x{20000}-\x{2CEAF}\x{2F800}-\x{2FA1F})";
    static const QRegularExpression words("[" + alone + "]|[^\\s" + alone + "]+",
                                          QRegularExpression::UseUnicodePropertiesOption);

    QString normal = QString::fromUtf8(QByteArrayView(text)).remove(controls);
    if (m_stripsAccents) {
        normal = normal.normalized(QString::NormalizationForm_D).remove(accents);
    }
    if (m_lowers) {
        normal = normal.toLower();
    }
    TokenIds tokens;
    for (const QRegularExpressionMatch& word : words.globalMatch(normal)) {
        const TokenIds pieces = piecesOf(word.captured());
        tokens.insert(tokens.end(), pieces.begin(), pieces.end());
    }
    return tokens;
}

TokenIds WordPieceTokenizer::piecesOf(const QString& word) const {
    if (word.size() > 100) {
        return {m_unknown};
    }
    const std::string bytes = word.toStdString();
    TokenIds pieces;
    for (std::size_t start = 0; start < bytes.size();) {
        std::size_t length = bytes.size() - start;
        const auto candidate = [&] { return (start > 0 ? "##" : "") + bytes.substr(start, length); };
        while (length > 0 && !m_vocabulary.contains(candidate())) {
            --length;
        }
        if (length == 0) {
            return {m_unknown};
        }
        pieces.push_back(m_vocabulary.at(candidate()));
        start += length;
    }
    return pieces;
}

} // namespace paralens
