#include "formats/detail/delimited.h"

#include <csv.h>

namespace paralens {
namespace {

struct RecordCollector {
    std::vector<Record> records;
    Record open;

    static void onCell(void* bytes, std::size_t size, void* collector) {
        static_cast<RecordCollector*>(collector)->open.cells +=
            QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size)).simplified();
    }

    static void onRecordEnd(int /*terminator*/, void* collector) {
        auto& self = *static_cast<RecordCollector*>(collector);
        if (!self.open.cells.join(QString()).isEmpty()) {
            self.records.push_back(self.open);
        }
        self.open = {};
    }
};

} // namespace

std::vector<Record> readRecords(std::span<const QString> lines, int firstLine, char separator) {
    RecordCollector collector;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    for (int index = 0; index < std::ssize(lines); ++index) {
        if (collector.open.line == 0) {
            collector.open.line = firstLine + index;
        }
        const QByteArray bytes = lines[index].toUtf8() + '\n';
        csv_parse(&parser, bytes.data(), bytes.size(), RecordCollector::onCell, RecordCollector::onRecordEnd,
                  &collector);
    }
    csv_free(&parser);
    if (collector.open.line != 0) {
        collector.records.push_back({collector.open.line, {}, true});
    }
    return std::move(collector.records);
}

} // namespace paralens
