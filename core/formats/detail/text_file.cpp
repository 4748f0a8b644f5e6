#include "formats/detail/text_file.h"

#include "domain/error.h"
#include "domain/json.h"
#include "domain/text.h"

#include <QStringDecoder>

#include <zlib.h>

#include <array>
#include <cerrno>
#include <memory>
#include <utility>

namespace paralens {
namespace {

QByteArray unpackedBytes(const std::filesystem::path& path) {
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path.string().c_str(), "rb"), gzclose);
    if (!file || is_directory(path)) {
        throw Error(path.string(),
                    "it cannot be opened (" + std::generic_category().message(file ? EISDIR : errno) + ")");
    }
    QByteArray bytes;
    std::array<char, 1 << 16> block{};
    for (int count = 0; (count = gzread(file.get(), block.data(), block.size())) > 0;) {
        if (bytes.size() + count > kMaxTextBytes) {
            throw Error(path.string(), "its text is larger than the limit of 1 GiB");
        }
        bytes.append(block.data(), count);
    }
    int status = Z_OK;
    gzerror(file.get(), &status);
    if (status != Z_OK) {
        throw Error(path.string(), "it is damaged or cut short", "Copy or fetch it again");
    }
    return bytes;
}

/// In one pass. QString::replace moves the rest of the text again after every thousand matches.
void unifyLineEnds(QString& text) {
    QChar* end = text.data();
    for (QChar previous; const QChar sign : std::as_const(text)) {
        if (sign != '\n' || previous != '\r') {
            *end++ = sign == '\r' ? QChar('\n') : sign;
        }
        previous = sign;
    }
    text.truncate(end - text.constData());
}

} // namespace

std::string readTextFile(const std::filesystem::path& path) {
    const QByteArray bytes = unpackedBytes(path);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    QString text = decode(bytes);
    unifyLineEnds(text);
    if (const qsizetype at = text.indexOf(decode.hasError() ? QChar::ReplacementCharacter : QChar::Null);
        at >= 0) {
        throw Error(path.string(), concat("line ", text.first(at).count('\n') + 1, " is not UTF-8 text"),
                    "Save it as UTF-8; a spreadsheet calls that \"CSV UTF-8\"");
    }
    // Files that were joined end to end have a byte order mark at each seam.
    return text.remove(QChar::ByteOrderMark).toStdString();
}

std::vector<TextLine> filledLines(std::string_view text, int firstNumber) {
    std::vector<TextLine> lines;
    for (int number = firstNumber; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (line.find_first_not_of(" \t\x1A") != std::string_view::npos) {
            lines.push_back({number, line});
        }
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return lines;
}

std::vector<std::string> splitAt(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1) {
        parts.emplace_back(text.substr(start, text.find(separator, start) - start));
    }
    return parts;
}

} // namespace paralens
