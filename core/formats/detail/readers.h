#pragma once

#include "formats/query_file.h"

#include <QStringList>

namespace paralens {

// Each reader gives nothing if the lines are not in its format.
std::optional<std::vector<QueryRow>> readTableQueries(const QStringList& lines);
std::optional<std::vector<QueryRow>> readCharadesSta(const QStringList& lines);

/// Sets the row's span, or its problem. Times are seconds or [h:]m:s, with a decimal point or comma.
void readSpan(const QString& start, const QString& end, QueryRow& row);

} // namespace paralens
