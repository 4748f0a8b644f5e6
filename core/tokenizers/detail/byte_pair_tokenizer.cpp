#include "tokenizers/detail/byte_pair_tokenizer.h"

#include "domain/error.h"
#include "domain/text.h"

namespace paralens {
namespace {

/// The character that stands for each byte in the vocabulary: itself if it is printable, else one from U+0100
/// on.
const QString& byteAlphabet() {
    static const QString alphabet = [] {
        QString letters;
        for (int byte = 0, spare = 256; byte < 256; ++byte) {
            const bool printable = (byte > ' ' && byte <= '~') || (byte > 0xA0 && byte != 0xAD);
            letters += QChar(printable ? byte : spare++);
        }
        return letters;
    }();
    return alphabet;
}

QRegularExpression unicodePattern(const std::string& pattern) {
    return QRegularExpression(QString::fromStdString(pattern),
                              QRegularExpression::UseUnicodePropertiesOption);
}

constexpr QChar kSpaceMark(0x2581);

/// "<0x0A>"
std::string byteSymbol(char byte) {
    return "<0x" + QByteArray(1, byte).toHex().toUpper().toStdString() + ">";
}

} // namespace

BytePairTokenizer::BytePairTokenizer(const nlohmann::json& definition) {
    const nlohmann::json& model = definition.at("model");
    model.at("vocab").get_to(m_vocabulary);
    for (const auto& [symbol, id] : m_vocabulary) {
        m_symbols[id] = symbol;
    }
    for (const nlohmann::json& added : definition.value("added_tokens", nlohmann::json::array())) {
        m_specials[added.at("content")] = added.at("id");
        m_symbols.emplace(added.at("id"), added.at("content"));
    }
    for (const nlohmann::json& merge : model.at("merges")) {
        m_mergeRanks.emplace(merge.is_string()
                                 ? merge.get<std::string>()
                                 : merge.at(0).get<std::string>() + " " + merge.at(1).get<std::string>(),
                             m_mergeRanks.size());
    }
    if (model.at("end_of_word_suffix").is_string()) {
        m_wordEnd = model["end_of_word_suffix"];
    }
    m_prefersWholeWords = model.value("ignore_merges", false);
    m_overCharacters = model.value("byte_fallback", false);
    // All that its normalizer and splitter do is mark spaces, and put one before the text. Prompts are
    // encoded in parts, so that one is left out.
    if (m_overCharacters) {
        return;
    }
    readNormalizer(definition.at("normalizer"));
    readSplitter(definition.at("pre_tokenizer"));
    if (const nlohmann::json& wrapper = definition.at("post_processor"); wrapper.contains("cls")) {
        m_start = {wrapper["cls"].at(1).get<std::int64_t>()};
        m_end = {wrapper.at("sep").at(1).get<std::int64_t>()};
    }
}

void BytePairTokenizer::readNormalizer(const nlohmann::json& normalizer) {
    const std::string type = normalizer.is_null() ? "" : normalizer.at("type");
    if (type == "Sequence") {
        for (const nlohmann::json& part : normalizer.at("normalizers")) {
            readNormalizer(part);
        }
    } else if (type == "NFC") {
        m_composes = true;
    } else if (type == "Lowercase") {
        m_lowers = true;
    } else if (!type.empty() &&
               !(type == "Replace" && normalizer.at("pattern").value("Regex", "") == "\\s+")) {
        // That one Replace is CLIP's, whose splitter drops all white space anyway.
        throw Error("The tokenizer", "its normalizer " + type + " is not supported");
    }
}

void BytePairTokenizer::readSplitter(const nlohmann::json& splitter) {
    const std::string type = splitter.at("type");
    if (type == "Sequence") {
        for (const nlohmann::json& part : splitter.at("pretokenizers")) {
            readSplitter(part);
        }
    } else if (type == "Digits") {
        m_splitters.push_back({unicodePattern(splitter.at("individual_digits") ? R"(\p{N})" : R"(\p{N}+)")});
    } else if (type == "Split") {
        m_splitters.push_back(
            {unicodePattern(splitter.at("pattern").at("Regex")), splitter.at("behavior") == "Removed"});
    } else if (type != "ByteLevel" || splitter.value("add_prefix_space", false)) {
        throw Error("The tokenizer", "its pre-tokenizer " + type + " is not supported as configured");
    } else if (splitter.value("use_regex", true)) {
        m_splitters.push_back(
            {unicodePattern(R"('(?:[stmd]|re|ve|ll)| ?(?:\p{L}+|\p{N}+|[^\s\p{L}\p{N}]+)|\s+(?!\S)|\s+)")});
    }
}

QStringList BytePairTokenizer::split(const QString& text) const {
    QStringList pieces{text};
    for (const Splitter& splitter : m_splitters) {
        QStringList finer;
        for (const QString& piece : pieces) {
            qsizetype done = 0;
            const auto keepGapUntil = [&](qsizetype end) {
                if (!splitter.onlyMatches && end > done) {
                    finer += piece.sliced(done, end - done);
                }
            };
            for (const QRegularExpressionMatch& match : splitter.pattern.globalMatch(piece)) {
                keepGapUntil(match.capturedStart());
                finer += match.captured();
                done = match.capturedEnd();
            }
            keepGapUntil(piece.size());
        }
        pieces = std::move(finer);
    }
    return pieces;
}

std::vector<std::string> BytePairTokenizer::symbolsOf(const QString& piece) const {
    std::vector<std::string> symbols;
    if (m_overCharacters) {
        for (const char32_t letter : QString(piece).replace(' ', kSpaceMark).toStdU32String()) {
            const std::string symbol = QString::fromUcs4(&letter, 1).toStdString();
            if (m_vocabulary.contains(symbol)) {
                symbols.push_back(symbol);
            } else {
                std::ranges::transform(symbol, std::back_inserter(symbols), byteSymbol);
            }
        }
        return symbols;
    }
    for (const char byte : piece.toStdString()) {
        symbols.push_back(QString(byteAlphabet()[static_cast<unsigned char>(byte)]).toStdString());
    }
    symbols.back() += m_wordEnd;
    return m_prefersWholeWords && m_vocabulary.contains(joined(symbols, ""))
               ? std::vector{joined(symbols, "")}
               : symbols;
}

void BytePairTokenizer::appendMerged(std::vector<std::string> symbols, TokenIds& tokens) const {
    const auto rankAt = [&](std::size_t left) {
        const auto found = left + 1 < symbols.size()
                               ? m_mergeRanks.find(symbols[left] + " " + symbols[left + 1])
                               : m_mergeRanks.end();
        return found != m_mergeRanks.end() ? found->second : SIZE_MAX;
    };
    std::vector<std::size_t> ranks(symbols.size());
    for (std::size_t left = 0; left < ranks.size(); ++left) {
        ranks[left] = rankAt(left);
    }
    for (auto best = std::ranges::min_element(ranks); *best != SIZE_MAX;
         best = std::ranges::min_element(ranks)) {
        const auto left = best - ranks.begin();
        symbols[left] += symbols[left + 1];
        symbols.erase(symbols.begin() + left + 1);
        ranks.erase(best + 1);
        ranks[left] = rankAt(left);
        if (left > 0) {
            ranks[left - 1] = rankAt(left - 1);
        }
    }
    for (const std::string& symbol : symbols) {
        // SmolLM2 has no token for a few control bytes, and its own tokenizer drops them.
        if (const auto found = m_vocabulary.find(symbol); found != m_vocabulary.end()) {
            tokens.push_back(found->second);
        }
    }
}

TokenIds BytePairTokenizer::encode(std::string_view text) const {
    QString normal = QString::fromUtf8(QByteArrayView(text));
    if (m_composes) {
        normal = normal.normalized(QString::NormalizationForm_C);
    }
    TokenIds tokens;
    for (const QString& piece : split(m_lowers ? normal.toLower() : normal)) {
        if (!piece.isEmpty()) {
            appendMerged(symbolsOf(piece), tokens);
        }
    }
    return tokens;
}

std::string BytePairTokenizer::decode(const TokenIds& tokens) const {
    QByteArray bytes;
    for (const std::int64_t token : tokens) {
        const auto found = m_symbols.find(token);
        QString symbol = QString::fromStdString(found != m_symbols.end() ? found->second : "");
        if (m_overCharacters) {
            bytes += symbol.startsWith("<0x") ? QByteArray::fromHex(symbol.mid(3, 2).toLatin1())
                                              : symbol.replace(kSpaceMark, ' ').toUtf8();
            continue;
        }
        for (const QChar letter : symbol) {
            bytes += static_cast<char>(byteAlphabet().indexOf(letter));
        }
    }
    return QString::fromUtf8(bytes).toStdString();
}

} // namespace paralens
