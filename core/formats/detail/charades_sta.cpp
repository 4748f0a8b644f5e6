#include "formats/detail/readers.h"

#include <QRegularExpression>

namespace paralens {

std::optional<std::vector<QueryRow>> readCharadesSta(const QStringList& lines) {
    static const QRegularExpression shape(R"(^(.+?) (\S+) (\S+?) ?##(.*)$)");
    std::vector<QueryRow> rows;
    std::size_t matched = 0;
    for (int index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].simplified();
        if (line.isEmpty()) {
            continue;
        }
        QueryRow& row = rows.emplace_back(QueryRow{index + 1});
        const QRegularExpressionMatch match = shape.match(line);
        if (!match.hasMatch()) {
            row.problem = "it is not of the form VIDEO START END##sentence";
            continue;
        }
        ++matched;
        row.query.videoName = match.captured(1).toStdString();
        row.query.text = match.captured(4).trimmed().toStdString();
        readSpan(match.captured(2), match.captured(3), row);
    }
    return matched > 0 && matched * 4 >= rows.size() ? std::optional(std::move(rows)) : std::nullopt;
}

} // namespace paralens
