#include "formats/query_writer.h"

#include "domain/error.h"
#include "domain/text.h"
#include "formats/detail/queries/table_queries.h"

#include <numeric>

namespace paralens {
namespace {

WrittenQueries writeIn(const std::string& format, const std::string& layout, RowsToWrite rows) {
    if (format.empty()) {
        return writePlainTable(rows);
    }
    if (const auto dialect = std::ranges::find(tableDialects(), format, &TableDialect::name);
        dialect != tableDialects().end()) {
        return writeTableQueries(*dialect, layout, rows);
    }
    const auto other = std::ranges::find(queryFormats(), format, &QueryFormat::name);
    if (other == queryFormats().end() || other->write == nullptr) {
        throw RowProblem("it is not a format of queries");
    }
    return other->write(layout, rows);
}

} // namespace

WrittenQueries writeQueries(const std::string& format, const std::string& layout,
                            std::span<const RowToWrite> rows) {
    WrittenQueries written;
    try {
        written = writeIn(format, layout, rows);
    } catch (const std::exception& error) {
        throw Error("The queries cannot be written as " + inQuotes(format), error.what(),
                    "Export them as a plain table");
    }
    written.ids.resize(rows.size());
    if (written.order.empty()) {
        written.order.resize(rows.size());
        std::iota(written.order.begin(), written.order.end(), 0);
    }
    return written;
}

} // namespace paralens
