#pragma once

#include "formats/detail/document.h"
#include "formats/detail/row_problem.h"
#include "formats/query_file.h"
#include "formats/query_writer.h"

namespace paralens {

using RowsToWrite = std::span<const RowToWrite>;

/// A format that is not a table with a header. Those that are tables are in table_dialects.cpp.
struct QueryFormat {
    std::string_view name;
    /// Gives nothing if the document is not in this format.
    std::optional<QueryFile> (*read)(const Document& document);
    /// Null for companion files. It may leave `order` and `ids` empty: the order given, and no ids.
    WrittenQueries (*write)(const std::string& layout, RowsToWrite rows);
};

std::span<const QueryFormat> queryFormats();

std::optional<QueryFile> readCharadesSta(const Document& document);
WrittenQueries writeCharadesSta(const std::string& layout, RowsToWrite rows);
std::optional<QueryFile> readActivityNet(const Document& document);
std::optional<QueryFile> readTacos(const Document& document);
WrittenQueries writeActivityNet(const std::string& layout, RowsToWrite rows);
std::optional<QueryFile> readCnm(const Document& document);
WrittenQueries writeCnm(const std::string& layout, RowsToWrite rows);
std::optional<QueryFile> readMsrVtt(const Document& document);
WrittenQueries writeMsrVtt(const std::string& layout, RowsToWrite rows);
std::optional<QueryFile> readMsvd(const Document& document);
WrittenQueries writeMsvd(const std::string& layout, RowsToWrite rows);
std::optional<QueryFile> readLsmdc(const Document& document);
WrittenQueries writeLsmdc(const std::string& layout, RowsToWrite rows);

inline constexpr std::string_view kDurationsFormat = "video-durations";
std::optional<QueryFile> readVideoDurations(const Document& document);
std::optional<QueryFile> readVideoPaths(const Document& document);
std::optional<QueryFile> readVideoList(const Document& document);

/// A sentence, which must be a JSON string.
std::string sentenceIn(const Json& value);

/// Why a query that was read cannot be used, if it cannot.
std::string problemOf(const Query& query, bool needsText = true);

/// The id of the original (`number` 0) or of a variant.
std::string idToWrite(const std::string& nativeId, std::int64_t number);

/// `text` as JSON: a number if `model` is one and `text` can be, else a string.
std::string jsonLike(const Json& model, const std::string& text);

/// The indices of each video's rows, with videos in the order of their first row.
std::vector<std::vector<std::size_t>> groupedByVideo(RowsToWrite rows);

} // namespace paralens
