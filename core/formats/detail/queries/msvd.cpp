// {video: [caption, ...]}. There is nothing else to keep in a record.
#include "formats/detail/cells.h"
#include "formats/detail/queries/formats.h"

namespace paralens {

std::optional<QueryFile> readMsvd(const Document& document) {
    if (!document.root().isObject()) {
        return std::nullopt;
    }
    QueryFile file;
    std::size_t sentences = 0;
    for (const Json& video : document.items()) {
        if (!video.isList()) {
            file.rows.push_back({video.line, {.videoName = video.key}, "its captions are not a list"});
            continue;
        }
        for (const Json& caption : video.items()) {
            QueryRow& row = file.rows.emplace_back(QueryRow{caption.line});
            noteProblem(row.problem, [&] {
                row.query.videoName = nameIn(video.key);
                row.query.text = sentenceIn(caption);
            });
            // Lists of ids under "train" and "test" have this shape too, but no id has a space or an accent.
            sentences += std::ranges::any_of(row.query.text,
                                             [](unsigned char byte) { return byte == ' ' || byte >= 0x80; })
                             ? 1
                             : 0;
        }
    }
    return isRecognised(sentences, file.rows.size()) ? std::optional(std::move(file)) : std::nullopt;
}

WrittenQueries writeMsvd(const std::string& /*layout*/, RowsToWrite rows) {
    WrittenQueries written{.extension = ".json"};
    JsonMembers videos;
    for (const std::vector<std::size_t>& group : groupedByVideo(rows)) {
        std::vector<std::string> captions;
        for (const std::size_t index : group) {
            captions.push_back(jsonString(rows[index].query.text));
            written.order.push_back(index);
        }
        videos.emplace_back(rows[group.front()].query.videoName, jsonList(captions));
    }
    written.bytes = jsonObject(videos, ",\n") + '\n';
    return written;
}

} // namespace paralens
