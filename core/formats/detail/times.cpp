#include "domain/text.h"
#include "formats/detail/readers.h"

#include <QRegularExpression>

namespace paralens {
namespace {

std::optional<double> secondsIn(const QString& cell) {
    static const QRegularExpression time(
        R"(^(?:(?:(\d+):)?(\d+):(?=\d))?([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d\d?)?) ?s?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = time.match(cell.normalized(QString::NormalizationForm_KC));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return match.captured(1).toDouble() * 3600 + match.captured(2).toDouble() * 60 +
           match.captured(3).replace(',', '.').toDouble();
}

} // namespace

void readSpan(const QString& start, const QString& end, QueryRow& row) {
    static const QRegularExpression maybeThousands(R"(^[1-9]\d{0,2},\d{3}$)");
    for (const QString& cell : {start, end}) {
        if (!secondsIn(cell)) {
            row.problem = cell.isEmpty()
                              ? "it has only one of start and end"
                              : inQuotes(cell.toStdString()) + " is not a time in seconds or h:m:s";
            return;
        }
        if (maybeThousands.match(cell).hasMatch()) {
            row.problem = "the comma in " + inQuotes(cell.toStdString()) +
                          " could mark decimals or thousands; write it with a point, or without the comma";
            return;
        }
    }
    row.query.span = Span{*secondsIn(start), *secondsIn(end)};
}

} // namespace paralens
