#pragma once

#include "domain/query.h"

#include <array>
#include <filesystem>
#include <map>

namespace paralens {

enum class Column { Video, Text, Start, End, Id, Split, Type, Answer, Duration };
inline constexpr std::array kColumns{Column::Video, Column::Text, Column::Start,  Column::End,     Column::Id,
                                     Column::Split, Column::Type, Column::Answer, Column::Duration};
std::string_view nameOf(Column column);

/// The user's word on which heading, or JSON key, holds what. It overrides recognition, and an empty heading
/// means that no column does.
struct ColumnChoice {
    std::map<Column, std::string> headings;
    std::vector<std::string> options;
    bool operator==(const ColumnChoice&) const = default;
};

struct QueryRow {
    int line = 0;        ///< where the entry begins
    Query query;         ///< its id and split are empty unless the file gives them
    std::string problem; ///< why the row cannot be used
    std::string record;  ///< the rest of the entry, opaque, which `writeQueries` needs to write it back
};

/// What a companion file (durations, a list of ids, a map of paths) says of a video.
struct VideoFact {
    int line = 0;
    std::string name;
    double seconds = 0;
    std::string path;
    bool listed = false; ///< it is a member of a list of ids
};

struct QueryFile {
    std::string format;
    std::vector<QueryRow> rows; ///< in the file's order, bad ones included
    std::string layout;         ///< opaque: the header, separator and dialect, for `writeQueries`
    std::vector<VideoFact> videos;
};

/// Recognises the format from the content. A bad row is returned with its problem; a bad file throws.
QueryFile readQueryFile(const std::filesystem::path& path, const ColumnChoice& columns = {});

struct TablePreview {
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> firstRows;
    ColumnChoice recognised;
};

/// For choosing columns, so it also works where recognition fails. None unless the file is a table or a flat
/// list in JSON.
std::optional<TablePreview> previewTable(const std::filesystem::path& path);

} // namespace paralens
