#include "domain/text.h"
#include "reports/detail/phrases.h"
#include "reports/table_formats.h"

#include <iomanip>

namespace paralens {
namespace {

constexpr std::array kCsvColumns{"record", "model",   "against", "blind",  "seeds",   "missing", "condition",
                                 "metric", "family",  "slice",   "value",  "low",     "high",    "n",
                                 "p",      "verdict", "fixed",   "broken", "primary", "text"};

/// Finished fields by column. A column that is absent stays empty.
using CsvFields = std::map<std::string, std::string>;

std::string csvText(std::string_view text) {
    QString field = reports::plain(text);
    // A spreadsheet would run these as a formula.
    if (!field.isEmpty() && QStringView(u"=+-@").contains(field.front())) {
        field.prepend('\'');
    }
    const bool needsQuotes = field.contains(',') || field.contains(';') || field.contains('"');
    return (needsQuotes ? '"' + field.replace('"', "\"\"") + '"' : field).toStdString();
}

std::string csvNumber(double value) {
    return concat(std::setprecision(8), value);
}

std::string csvLine(const char* record, std::initializer_list<CsvFields> parts) {
    CsvFields fields{{"record", record}};
    for (const CsvFields& part : parts) {
        fields.insert(part.begin(), part.end());
    }
    std::vector<std::string> cells;
    std::ranges::transform(kCsvColumns, std::back_inserter(cells),
                           [&](const char* column) { return fields[column]; });
    return joined(cells, ",") + '\n';
}

CsvFields csvFields(Condition condition, const std::string& metric) {
    return {{"condition", std::string(nameOf(condition))}, {"metric", csvText(metric)}};
}

CsvFields csvFields(const RobustnessRow& row) {
    return {{"model", csvText(row.name)},
            {"blind", concat(std::boolalpha, row.isBlind)},
            {"seeds", concat(row.seeds)},
            {"missing", concat(row.missing)}};
}

CsvFields csvFields(const Estimate& estimate) {
    return {{"value", csvNumber(estimate.value)},
            {"low", estimate.interval ? csvNumber(estimate.interval->low) : ""},
            {"high", estimate.interval ? csvNumber(estimate.interval->high) : ""},
            {"n", concat(estimate.count)}};
}

CsvFields csvFields(const RobustnessTable& table, const Difference& difference, std::size_t row = 0) {
    CsvFields fields = csvFields(difference.estimate);
    fields.insert({{"model", csvText(table.rows.at(row).name)},
                   {"against", csvText(table.rows.at(1).name)},
                   {"p", difference.p ? csvNumber(*difference.p) : ""},
                   {"verdict", std::string(nameOf(difference.verdict))},
                   {"fixed", concat(difference.fixed)},
                   {"broken", concat(difference.broken)},
                   {"primary", concat(std::boolalpha, difference.isPrimary)}});
    return fields;
}

std::string csvSlice(const RobustnessTable& table, const Slice& slice) {
    CsvFields place = csvFields(slice.condition, slice.metric);
    place.insert({{"family", csvText(slice.family)}, {"slice", csvText(slice.name)}});
    std::string lines;
    for (std::size_t row = 0; row < slice.byRow.size(); ++row) {
        if (const std::optional<Estimate>& estimate = slice.byRow[row]) {
            lines += csvLine("slice", {place, csvFields(table.rows.at(row)), csvFields(*estimate)});
        }
    }
    if (slice.difference) {
        lines += csvLine("slice_difference", {place, csvFields(table, *slice.difference),
                                              CsvFields{{"text", "p is Holm-corrected"}}});
    }
    return lines;
}

std::string csvSmallPrint(const RobustnessTable& table) {
    const auto saying = [](const char* record, const std::string& text) {
        return csvLine(record, {CsvFields{{"text", csvText(text)}}});
    };
    const auto counting = [](const char* record, std::size_t count) {
        return csvLine(record, {CsvFields{{"n", concat(count)}}});
    };
    std::string lines = saying("title", table.title) + saying("conventions", table.conventions) +
                        counting("queries", table.queries) + counting("videos", table.videos) +
                        counting("queries_with_rewrites", table.queriesWithRewrites) +
                        counting("queries_with_negatives", table.queriesWithNegatives);
    for (const std::string& note : table.notes) {
        lines += saying("note", note);
    }
    return lines;
}

} // namespace

std::string tableAsCsv(const RobustnessTable& table) {
    std::string lines = joined({kCsvColumns.begin(), kCsvColumns.end()}, ",") + '\n';
    for (const RobustnessRow& row : table.rows) {
        for (const auto& [condition, metrics] : table.metrics) {
            for (const std::string& metric : metrics) {
                if (const std::optional<Estimate> estimate = reports::estimateOf(row, {condition, metric})) {
                    lines += csvLine("estimate",
                                     {csvFields(row), csvFields(condition, metric), csvFields(*estimate)});
                }
            }
        }
    }
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (const Difference& difference : table.differencesOf(row)) {
            lines += csvLine("difference", {csvFields(difference.condition, difference.metric),
                                            csvFields(table, difference, row)});
        }
    }
    for (const Slice& slice : table.slices) {
        lines += csvSlice(table, slice);
    }
    return lines + csvSmallPrint(table);
}

} // namespace paralens
