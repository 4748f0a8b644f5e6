#pragma once

#include <QStringList>

#include <span>
#include <vector>

namespace paralens {

struct Record {
    int line = 0;      ///< where it begins
    QStringList cells; ///< with their white space simplified
    bool unclosedQuote = false;
};

/// CSV records, without the empty ones. `lines` begin at line number `firstLine`.
std::vector<Record> readRecords(std::span<const QString> lines, int firstLine, char separator);

} // namespace paralens
