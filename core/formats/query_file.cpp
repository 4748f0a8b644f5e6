#include "formats/query_file.h"

#include "domain/error.h"
#include "domain/text.h"
#include "formats/detail/readers.h"

#include <QFile>
#include <QTextStream>

namespace paralens {
namespace {

constexpr qint64 kMaxQueryFileBytes = 1LL << 30;

struct Format {
    const char* name;
    std::optional<std::vector<QueryRow>> (*read)(const QStringList& lines);
};
constexpr std::array kFormats{Format{"table", readTableQueries}, Format{"charades-sta", readCharadesSta}};

QStringList linesOf(const std::filesystem::path& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(path.string(), "it cannot be opened (" + file.errorString().toStdString() + ")");
    }
    if (file.size() > kMaxQueryFileBytes) {
        throw Error(path.string(), "it is larger than the limit of 1 GiB");
    }
    const QString text = QTextStream(&file).readAll().replace("\r\n", "\n").replace('\r', '\n');
    for (const QChar sign : {QChar(QChar::ReplacementCharacter), QChar(QChar::Null)}) {
        if (const qsizetype at = text.indexOf(sign); at >= 0) {
            throw Error(path.string(), concat("line ", text.first(at).count('\n') + 1, " is not UTF-8 text"),
                        "Save it as UTF-8; a spreadsheet calls that \"CSV UTF-8\"");
        }
    }
    return text.split('\n');
}

std::string problemOf(const Query& query) {
    if (query.videoName.empty()) {
        return "it names no video";
    }
    if (splitWords(query.text).empty()) {
        return "it has no text";
    }
    if (query.text.size() > kMaxQueryBytes) {
        return concat("its text is longer than the limit of ", kMaxQueryBytes, " bytes");
    }
    if (query.span && query.span->lengthSeconds() <= 0) {
        return concat("its span ends at ", query.span->endSeconds, " s, which is not after its start at ",
                      query.span->startSeconds, " s");
    }
    return {};
}

} // namespace

std::string_view nameOf(Column column) {
    constexpr std::array names{"video", "text", "start", "end", "id", "split", "type", "answer", "duration"};
    return names.at(static_cast<std::size_t>(column));
}

QueryFile readQueryFile(const std::filesystem::path& path, const ColumnChoice& /*columns*/) {
    const QStringList lines = linesOf(path);
    for (const Format& format : kFormats) {
        if (auto rows = format.read(lines)) {
            for (QueryRow& row : *rows) {
                row.problem = row.problem.empty() ? problemOf(row.query) : row.problem;
            }
            return {format.name, std::move(*rows)};
        }
    }
    throw Error(path.string(),
                "it is neither a table with columns for video and text, nor a Charades-STA file",
                "Give a table the header video,text or video,start,end,text");
}

} // namespace paralens
