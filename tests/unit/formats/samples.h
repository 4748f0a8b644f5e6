#pragma once

#include "domain/text.h"
#include "formats/query_file.h"

#include <QStringList>

namespace paralens::test {

struct Sample {
    const char* name;
    const char* format;
    std::string bytes;
    QStringList rows; ///< as `described` gives them
};

/// A small file in each format and dialect.
const std::vector<Sample>& samples();

/// "line! problem", or the line and each field that is set.
QStringList described(const QueryFile& file);

} // namespace paralens::test
